/* Double the sample rate of 16-bit stereo by linear interpolation */
#include <stddef.h>
#include <stdint.h>

#define CHANNELS 2

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  if (n == 0)
    return;
  const int16_t *in = a;
  int16_t *out = dst;
  for (size_t frame = 0; frame + 1 < n; frame++) {
    for (int ch = 0; ch < CHANNELS; ch++) {
      out[ch] = in[ch];
      out[CHANNELS + ch] = (int16_t)((in[ch] + in[CHANNELS + ch]) / 2);
    }
    in += CHANNELS;
    out += 2 * CHANNELS;
  }
  /* The last frame has no successor, so it is repeated. */
  for (int ch = 0; ch < CHANNELS; ch++)
    out[ch] = out[CHANNELS + ch] = in[ch];
}
