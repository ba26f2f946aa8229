/* Four 8-bit soft decisions for each equalized 16-QAM symbol */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t re, im; } qam16_soft_bits_symbol;

static inline int qam16_soft_bits_abs(int x) { return x < 0 ? -x : x; }

static inline int8_t qam16_soft_bits_llr(int x) {
  x >>= 7;
  return (int8_t)(x > 127 ? 127 : x < -127 ? -127 : x);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  int8_t *llr = dst;
  const qam16_soft_bits_symbol *sym = a;
  const int threshold = 10362; /* 2 / sqrt(10), in Q14 */
  for (size_t k = 0; k < n; k++) {
    *llr++ = qam16_soft_bits_llr(sym[k].re);
    *llr++ = qam16_soft_bits_llr(sym[k].im);
    *llr++ = qam16_soft_bits_llr(threshold - qam16_soft_bits_abs(sym[k].re));
    *llr++ = qam16_soft_bits_llr(threshold - qam16_soft_bits_abs(sym[k].im));
  }
}
