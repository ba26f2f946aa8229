/* Channel estimates for every OFDM subcarrier from complex pilots on every second one */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  int16_t re, im;
} pilotint_c16;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const pilotint_c16 *pilot = a;
  pilotint_c16 *channel = dst;
  for (size_t k = 0; k < n; k++) {
    /* Smooth over three pilots on a pilot, and take the midpoint between two. */
    pilotint_c16 before = pilot[k], here = pilot[k + 1], after = pilot[k + 2];
    channel[2 * k].re = (int16_t)((before.re + 2 * here.re + after.re + 2) >> 2);
    channel[2 * k].im = (int16_t)((before.im + 2 * here.im + after.im + 2) >> 2);
    channel[2 * k + 1].re = (int16_t)((here.re + after.re) / 2);
    channel[2 * k + 1].im = (int16_t)((here.im + after.im) / 2);
  }
}
