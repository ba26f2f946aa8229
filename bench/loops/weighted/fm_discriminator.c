/* Demodulate FM from unsigned 8-bit I/Q: the cross product of each sample with the one before */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *iq = a;
  int16_t *audio = dst;
  int last_i = 0, last_q = 0;
  for (size_t k = 0; k < n; k++) {
    int i = *iq++ - 128;
    int q = *iq++ - 128;
    audio[k] = (int16_t)((last_i * q - last_q * i) >> 1);
    last_i = i;
    last_q = q;
  }
}
