/* Add an 8-bit mono voice to a 32-bit stereo mix buffer with left and right volumes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const int8_t *voice = a;
  const uint8_t *volume = b;
  uint32_t *mix = dst; /* wraps on overflow */
  int left_vol = volume[0], right_vol = volume[1];
  for (size_t i = 0; i < n; i++) {
    int sample = voice[i];
    *mix++ += sample * left_vol;
    *mix++ += sample * right_vol;
  }
}
