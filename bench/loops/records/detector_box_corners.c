/* Quantised detector boxes (cx, cy, w, h) to pixel corners clipped to a 640x480 frame */
#include <stddef.h>
#include <stdint.h>

struct box { uint8_t cx, cy, w, h; };
struct rect { int16_t left, top, right, bottom; };

static int16_t to_pixels(int half_steps, int extent) {
  int p = half_steps * extent >> 9;
  if (p < 0) p = 0;
  if (p > extent - 1) p = extent - 1;
  return (int16_t)p;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const struct box *boxes = a;
  struct rect *rects = dst;
  for (size_t i = 0; i < n; i++) {
    const struct box *q = &boxes[i];
    rects[i] = (struct rect){
        .left = to_pixels(2 * q->cx - q->w, 640),
        .top = to_pixels(2 * q->cy - q->h, 480),
        .right = to_pixels(2 * q->cx + q->w, 640),
        .bottom = to_pixels(2 * q->cy + q->h, 480),
    };
  }
}
