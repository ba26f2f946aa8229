/* Plain dot product of signed bytes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const int8_t *x = a, *w = b;
  int32_t sum = 0;
  for (size_t i = 0; i < n; i++)
    sum += x[i] * w[i];
  *(int32_t *)dst = sum;
}
