/* Four planes to RGBA */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *x = a;
  const uint8_t *y = b;
  const uint8_t *r = x, *g = x + n, *bl = y, *al = y + n;
  for (size_t i = 0; i < n; i++) {
    d[4 * i] = r[i];
    d[4 * i + 1] = g[i];
    d[4 * i + 2] = bl[i];
    d[4 * i + 3] = al[i];
  }
}
