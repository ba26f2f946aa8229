/* 2x horizontal box downscale */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *x = a;
  (void)b;
  for (size_t i = 0; i < n; i++) {
    d[i] = (x[2 * i] + x[2 * i + 1] + 1) >> 1;
  }
}
