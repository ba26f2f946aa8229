/* Sort (dx, dy) gradients into the four directions of Canny edge thinning */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int tan22 = 106, tan67 = 618; /* Q8 */
  const int16_t *grad = a;
  uint8_t *dir = dst;
  int width = (int)n;
  for (int x = 0; x < width; x++) {
    int dx = grad[0], dy = grad[1];
    int ax = dx < 0 ? -dx : dx;
    int ay = dy < 0 ? -dy : dy;
    if (ay * 256 < ax * tan22)
      dir[x] = 0;
    else if (ay * 256 > ax * tan67)
      dir[x] = 2;
    else
      dir[x] = (dx ^ dy) < 0 ? 3 : 1;
    grad += 2;
  }
}
