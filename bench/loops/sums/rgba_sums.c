/* Per-channel sums */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint32_t *d = dst;
  const uint8_t *x = a;
  (void)b;
  uint32_t r = 0, g = 0, bl = 0, al = 0;
  for (size_t i = 0; i < n; i++) {
    r += x[4 * i];
    g += x[4 * i + 1];
    bl += x[4 * i + 2];
    al += x[4 * i + 3];
  }
  d[0] = r;
  d[n] = g;
  d[2 * n] = bl;
  d[3 * n] = al;
}
