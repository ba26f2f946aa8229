/* The area shared by each pair of 16-bit bounding boxes, for matching detections */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint16_t left, top, right, bottom; } detection_overlap_box;

static inline int detection_overlap_min(int x, int y) { return x < y ? x : y; }
static inline int detection_overlap_max(int x, int y) { return x > y ? x : y; }

static uint32_t detection_overlap_area(const detection_overlap_box *p, const detection_overlap_box *q) {
  int w = detection_overlap_min(p->right, q->right) - detection_overlap_max(p->left, q->left);
  int h = detection_overlap_min(p->bottom, q->bottom) - detection_overlap_max(p->top, q->top);
  return (uint32_t)detection_overlap_max(w, 0) * (uint32_t)detection_overlap_max(h, 0);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const detection_overlap_box *found = a, *tracked = b;
  uint32_t *area = dst;
  for (size_t i = 0; i < n; i++)
    area[i] = detection_overlap_area(&found[i], &tracked[i]);
}
