/* Saturated sums of pairs of unsigned by signed bytes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  int16_t *d = dst;
  const uint8_t *x = a;
  const int8_t *w = b;
  for (size_t i = 0; i < n; i++) {
    int s = x[2 * i] * w[2 * i] + x[2 * i + 1] * w[2 * i + 1];
    d[i] = s < -32768 ? -32768 : s > 32767 ? 32767 : s;
  }
}
