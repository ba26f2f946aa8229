/* Complex Q15 multiply */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  int16_t *d = dst;
  const int16_t *x = a;
  const int16_t *y = b;
  for (size_t i = 0; i < n; i++) {
    int ar = x[2 * i], ai = x[2 * i + 1], br = y[2 * i], bi = y[2 * i + 1];
    d[2 * i] = (ar * br - ai * bi) >> 15;
    d[2 * i + 1] = (ar * bi + ai * br) >> 15;
  }
}
