/* Delay-and-sum beam from four I2S microphones with 24 bits in 32-bit slots */
#include <stddef.h>
#include <stdint.h>

#define NUM_MICS 4

static const int delay[NUM_MICS] = {0, 1, 2, 3};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const int32_t *slots = a;
  int16_t *beam = dst;
  for (size_t t = 0; t < n; t++) {
    int32_t sum = 0;
    for (int mic = 0; mic < NUM_MICS; mic++)
      sum += slots[(t + delay[mic]) * NUM_MICS + mic] >> 8;
    beam[t] = (int16_t)(sum >> 10);
  }
}
