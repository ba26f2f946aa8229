/* Colours a gray plane by a signed plane, with gains behind a struct pointer, all in 32-bit lanes */
#include <stddef.h>
#include <stdint.h>

struct palette {
  uint16_t contrast;
  int8_t lift;
  uint8_t warm, cool;
};

static inline uint8_t fit(int v) { return v < 0 ? 0 : v > 255 ? 255 : v; }

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *gray, const int8_t *hue, const struct palette *p, int n) {
  for (int i = 0; i < n; i++, d += 4) {
    int level = (int)(gray[i] * 64u * p->contrast >> 16) + p->lift;
    int up = hue[i] * (p->warm >> 1), down = hue[i] * (p->cool >> 1);
    d[0] = fit((level + up) >> 5);
    d[1] = fit(level >> 5);
    d[2] = fit((level - down) >> 5);
    d[3] = 255;
  }
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  row(dst, a, (const int8_t *)b + 64, b, (int)n);
}
