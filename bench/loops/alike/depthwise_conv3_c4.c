/* A three-tap depthwise convolution over four interleaved int8 channels, to int32 */
#include <stddef.h>
#include <stdint.h>

enum { DWCONV3_CHANNELS = 4, DWCONV3_TAPS = 3 };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const int8_t *input = a, *filter = b;
  int32_t *output = dst;
  const int zero_point = filter[DWCONV3_TAPS * DWCONV3_CHANNELS];
  for (size_t x = 0; x < n; x++) {
    for (int c = 0; c < DWCONV3_CHANNELS; c++) {
      int32_t acc = 0;
      for (int t = 0; t < DWCONV3_TAPS; t++)
        acc += (input[(x + t) * DWCONV3_CHANNELS + c] - zero_point) * filter[t * DWCONV3_CHANNELS + c];
      output[x * DWCONV3_CHANNELS + c] = acc;
    }
  }
}
