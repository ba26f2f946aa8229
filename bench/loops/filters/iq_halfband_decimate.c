/* Decimate 16-bit I/Q by two with a seven-tap half-band filter */
#include <stddef.h>
#include <stdint.h>

#define NTAPS 7

static const int16_t taps[NTAPS] = {-1024, 0, 9216, 16384, 9216, 0, -1024};

static int16_t round_q15(int32_t acc) {
  acc = (acc + (1 << 14)) >> 15;
  return acc > 32767 ? 32767 : acc < -32768 ? -32768 : acc;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const int16_t *x = a;
  int16_t *y = dst;
  for (size_t k = 0; k < n; k++, x += 4) {
    int32_t re = 0, im = 0;
    for (int t = 0; t < NTAPS; t++) {
      re += taps[t] * x[2 * t];
      im += taps[t] * x[2 * t + 1];
    }
    *y++ = round_q15(re);
    *y++ = round_q15(im);
  }
}
