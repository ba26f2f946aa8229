/* int8 pair dot to int32 */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  int32_t *d = dst;
  const int8_t *x = a;
  const int8_t *y = b;
  for (size_t i = 0; i < n; i++) {
    d[i] = x[2 * i] * y[2 * i] + x[2 * i + 1] * y[2 * i + 1];
  }
}
