/* Rotate adjacent int8 feature pairs by Q14 cosine and sine pairs */
#include <stddef.h>
#include <stdint.h>

static inline int8_t requantize(int32_t v) {
  v = (v + 8192) >> 14;
  v = v < -127 ? -127 : v;
  v = v > 127 ? 127 : v;
  return (int8_t)v;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const int8_t *x = a;
  const int16_t *angle = b;
  int8_t *y = dst;
  for (size_t d = 0; d < 2 * n; d += 2) {
    const int32_t cos_t = angle[d], sin_t = angle[d + 1];
    const int32_t x0 = x[d], x1 = x[d + 1];
    y[d] = requantize(x0 * cos_t - x1 * sin_t);
    y[d + 1] = requantize(x0 * sin_t + x1 * cos_t);
  }
}
