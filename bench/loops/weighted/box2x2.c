/* 2x2 box downscale of two 8-bit rows */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *x = a;
  const uint8_t *y = b;
  for (size_t i = 0; i < n; i++) {
    d[i] = (x[2 * i] + x[2 * i + 1] + y[2 * i] + y[2 * i + 1] + 2) >> 2;
  }
}
