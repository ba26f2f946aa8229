/* Bounding box of the keypoints that pass a confidence threshold */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  int16_t x, y;
  uint16_t score, id;
} Keypoint;

typedef struct {
  int x0, y0, x1, y1;
} Box;

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const Keypoint *points = a;
  Box box = {INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};
  for (size_t i = 0; i < n; i++) {
    const Keypoint *kp = &points[i];
    if (kp->score < 20000)
      continue;
    if (kp->x < box.x0) box.x0 = kp->x;
    if (kp->y < box.y0) box.y0 = kp->y;
    if (kp->x > box.x1) box.x1 = kp->x;
    if (kp->y > box.y1) box.y1 = kp->y;
  }
  *(Box *)dst = box;
}
