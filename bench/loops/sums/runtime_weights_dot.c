/* Mixes four byte sensors into one, with byte weights behind a struct pointer */
#include <stddef.h>
#include <stdint.h>

struct mixer {
  uint8_t gain[4];
  uint16_t pedestal;
};

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *s, const struct mixer *m, int n) {
  for (int i = 0; i < n; i++, s += 4)
    d[i] = (m->pedestal + s[0] * m->gain[0] + s[1] * m->gain[1] + s[2] * m->gain[2] + s[3] * m->gain[3]) >> 8;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  row(dst, a, b, (int)n);
}
