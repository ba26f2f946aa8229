/* Downmix 16-bit 5.1 frames to stereo, dropping the LFE channel */
#include <stddef.h>
#include <stdint.h>

enum { FL, FR, FC, LFE, SL, SR, SPEAKERS };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const int16_t *in = a;
  int16_t *out = dst;
  for (size_t f = 0; f < n; f++) {
    /* The Q15 gains add up to less than one, so nothing clips. */
    int center = in[FC] * 9597;
    out[0] = (int16_t)((in[FL] * 13573 + center + in[SL] * 9597 + 16384) >> 15);
    out[1] = (int16_t)((in[FR] * 13573 + center + in[SR] * 9597 + 16384) >> 15);
    in += SPEAKERS;
    out += 2;
  }
}
