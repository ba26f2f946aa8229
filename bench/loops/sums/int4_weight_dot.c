/* Dot product of packed 4-bit weights with int8 activations */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *weights = a;
  const int8_t *act = b;
  uint32_t acc = 0; /* wraps on overflow */
  for (size_t j = 0; j < n; j++) {
    int w0 = (weights[j] & 0x0f) - 8;
    int w1 = (weights[j] >> 4) - 8;
    acc += w0 * act[2 * j] + w1 * act[2 * j + 1];
  }
  *(int32_t *)dst = (int32_t)acc;
}
