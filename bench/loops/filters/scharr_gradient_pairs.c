/* Horizontal pass of a Scharr filter, writing interleaved dx and dy for a feature tracker */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const int16_t *smoothed = a, *differenced = b;
  int16_t *deriv = dst;
  for (size_t x = 0; x < n; x++) {
    deriv[x * 2] = (int16_t)(smoothed[x + 2] - smoothed[x]);
    deriv[x * 2 + 1] = (int16_t)((differenced[x + 2] + differenced[x]) * 3 + differenced[x + 1] * 10);
  }
}
