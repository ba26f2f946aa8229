/* NV12 chroma to two 10-bit planes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint16_t *d = dst;
  const uint8_t *x = a;
  (void)b;
  uint16_t *restrict u = d, *restrict v = d + n;
  for (size_t i = 0; i < n; i++) {
    u[i] = x[2 * i] << 2;
    v[i] = x[2 * i + 1] << 2;
  }
}
