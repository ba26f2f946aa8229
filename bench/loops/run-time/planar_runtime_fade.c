/* Cross-fades two byte planes by an int weight that is known only at run time */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *from, const uint8_t *to, int mix, int n) {
  int keep = 128 - mix;
  for (int i = 0; i < n; i++)
    d[i] = (keep * from[i] + mix * to[i] + 64) >> 7;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const uint8_t *other = b;
  row(dst, a, other + 64, other[0] & 127, (int)n);
}
