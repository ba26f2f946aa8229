/* Linear crossfade from one 16-bit stereo track to another over the block */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  int16_t left, right;
} frame_t;

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const frame_t *from = a, *to = b;
  frame_t *out = dst;
  if (n == 0)
    return;
  uint32_t position = 0, step = (1u << 30) / n;
  for (size_t i = 0; i < n; i++) {
    int in_gain = position >> 15, out_gain = 32768 - in_gain;
    out[i].left = (from[i].left * out_gain + to[i].left * in_gain) >> 15;
    out[i].right = (from[i].right * out_gain + to[i].right * in_gain) >> 15;
    position += step;
  }
}
