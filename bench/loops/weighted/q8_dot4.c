/* Quantized weights: four unsigned by signed products for each output */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  int32_t *out = dst;
  const uint8_t *activation = a;
  const int8_t *weight = b;
  for (size_t i = 0; i < n; i++) {
    int32_t sum = 0;
    for (int k = 0; k < 4; k++)
      sum += activation[4 * i + k] * weight[4 * i + k];
    out[i] = sum;
  }
}
