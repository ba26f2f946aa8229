/* Split two-antenna 12-bit I/Q frames into a complex float stream for each antenna */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  float re, im;
} cf32;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const int16_t *dma = a;
  cf32 *rx0 = dst, *rx1 = rx0 + n;
  for (size_t s = 0; s < n; s++) {
    rx0[s].re = dma[4 * s + 0] / 2048.0f;
    rx0[s].im = dma[4 * s + 1] / 2048.0f;
    rx1[s].re = dma[4 * s + 2] / 2048.0f;
    rx1[s].im = dma[4 * s + 3] / 2048.0f;
  }
}
