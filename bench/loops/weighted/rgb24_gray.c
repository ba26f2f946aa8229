/* RGB24 to 8-bit gray */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *x = a;
  (void)b;
  for (size_t i = 0; i < n; i++) {
    d[i] = (77 * x[3 * i] + 150 * x[3 * i + 1] + 29 * x[3 * i + 2] + 128) >> 8;
  }
}
