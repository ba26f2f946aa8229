/* Mean of the two greens of a 16-bit RGGB cell */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint16_t *d = dst;
  const uint16_t *x = a;
  const uint16_t *y = b;
  for (size_t i = 0; i < n; i++) {
    d[i] = (x[2 * i + 1] + y[2 * i]) >> 1;
  }
}
