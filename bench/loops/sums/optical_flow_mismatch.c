/* Lucas-Kanade mismatch vector: sum the packed (dx, dy) gradients times the frame difference */
#include <stddef.h>
#include <stdint.h>

struct gradient { int16_t dx, dy; };

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const struct gradient *grad = a;
  const int16_t *diff = b;
  int64_t bx = 0, by = 0;
  for (size_t i = 0; i < n; ++i) {
    bx += grad[i].dx * diff[i];
    by += grad[i].dy * diff[i];
  }
  int64_t *mismatch = dst;
  mismatch[0] = bx;
  mismatch[1] = by;
}
