/* Place a float mono voice in 16-bit stereo, with a pan position for each sample */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t left, right; } mono_pan_envelope_frame;

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const float *voice = a;
  const float *pan = b;
  mono_pan_envelope_frame *out = dst;
  for (int i = 0; i < (int)n; i++) {
    float half = voice[i] * 16383.5f;
    out[i].left = (int16_t)(half * (1.0f - pan[i]));
    out[i].right = (int16_t)(half * (1.0f + pan[i]));
  }
}
