/* Mark the BGR24 pixels whose color is far from the background model */
#include <stddef.h>
#include <stdint.h>

#define THRESHOLD 120

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const uint8_t *frame = a, *background = b;
  uint8_t *mask = dst;
  for (size_t i = 0; i < n; i++) {
    int dist = 0;
    for (int c = 0; c < 3; c++) {
      int d = frame[3 * i + c] - background[3 * i + c];
      dist += d * d;
    }
    mask[i] = dist > THRESHOLD * THRESHOLD ? 255 : 0;
  }
}
