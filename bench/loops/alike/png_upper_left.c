/* Adds the upper-left RGBA pixel, which is carried from the trip before */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *x = a, *up = b;
  uint8_t corner[4] = {0};
  for (size_t i = 0; i < n; i++)
    for (int c = 0; c < 4; c++) {
      d[4 * i + c] = x[4 * i + c] + corner[c];
      corner[c] = up[4 * i + c];
    }
}
