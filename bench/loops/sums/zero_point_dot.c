/* Dot product of unsigned bytes, less their zero point, with signed weights */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *x = a;
  const int8_t *w = b;
  int32_t sum = 0;
  for (size_t i = 0; i < n; i++)
    sum += (x[i] - 128) * w[i];
  *(int32_t *)dst = sum;
}
