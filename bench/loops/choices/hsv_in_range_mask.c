/* Mask of the packed HSV pixels that lie between two bounds, for color tracking */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const uint8_t *hsv = a, *lower = b, *upper = lower + 3;
  uint8_t *mask = dst;
  for (size_t i = 0; i < n; i++, hsv += 3) {
    int inside = hsv[0] >= lower[0] && hsv[0] <= upper[0] && hsv[1] >= lower[1] &&
                 hsv[1] <= upper[1] && hsv[2] >= lower[2] && hsv[2] <= upper[2];
    mask[i] = inside ? 255 : 0;
  }
}
