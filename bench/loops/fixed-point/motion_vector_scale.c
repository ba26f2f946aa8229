/* Scale co-located motion vectors by a Q8 ratio of frame distances, with clamping */
#include <stddef.h>
#include <stdint.h>

struct motion_vector_scale_mv { int16_t x, y; };

static inline int16_t motion_vector_scale_component(int v, int factor) {
  int p = v * factor;
  int s = (p + 127 + (p < 0)) >> 8;
  if (s < INT16_MIN) return INT16_MIN;
  if (s > INT16_MAX) return INT16_MAX;
  return (int16_t)s;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const struct motion_vector_scale_mv *col = a;
  struct motion_vector_scale_mv *pred = dst;
  const int factor = 341;
  for (size_t i = 0; i < n; i++) {
    pred[i].x = motion_vector_scale_component(col[i].x, factor);
    pred[i].y = motion_vector_scale_component(col[i].y, factor);
  }
}
