/* Pairs of int8 activations requantized to four bits and packed into a byte */
#include <stddef.h>
#include <stdint.h>

static inline unsigned kvpack_quantize(int value, int multiplier) {
  int q = ((value * multiplier + 1024) >> 11) + 8;
  q = q < 0 ? 0 : q;
  q = q > 15 ? 15 : q;
  return (unsigned)q;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const int8_t *x = a;
  const int multiplier = *(const uint8_t *)b;
  uint8_t *packed = dst;
  for (size_t j = 0; j < n; j++) {
    unsigned lo = kvpack_quantize(x[2 * j], multiplier);
    unsigned hi = kvpack_quantize(x[2 * j + 1], multiplier);
    packed[j] = (uint8_t)(lo | hi << 4);
  }
}
