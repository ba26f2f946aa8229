/* Fold 16-bit quadraphonic frames down to stereo, rear at -3 dB, with clamping */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t front_l, front_r, rear_l, rear_r; } quad_fold_down_frame;

static int16_t quad_fold_down_clip(int32_t s) {
  if (s > INT16_MAX)
    return INT16_MAX;
  if (s < INT16_MIN)
    return INT16_MIN;
  return (int16_t)s;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  int16_t *out = dst;
  const quad_fold_down_frame *f = a;
  for (int frames = (int)n; frames > 0; frames--, f++) {
    *out++ = quad_fold_down_clip(f->front_l + ((f->rear_l * 23170) >> 15));
    *out++ = quad_fold_down_clip(f->front_r + ((f->rear_r * 23170) >> 15));
  }
}
