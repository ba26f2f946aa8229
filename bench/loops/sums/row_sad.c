/* Plain sum of absolute differences of two byte rows */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *x = a, *y = b;
  int sum = 0;
  for (size_t i = 0; i < n; i++)
    sum += __builtin_abs(x[i] - y[i]);
  *(int *)dst = sum;
}
