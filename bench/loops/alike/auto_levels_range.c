/* Darkest and brightest value of each channel of a BGR24 image */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *image = a;
  uint8_t lo[3] = {255, 255, 255}, hi[3] = {0, 0, 0};
  for (size_t i = 0; i < n; i++)
    for (int c = 0; c < 3; c++) {
      uint8_t v = image[i * 3 + c];
      if (v < lo[c])
        lo[c] = v;
      if (v > hi[c])
        hi[c] = v;
    }
  uint8_t *levels = dst;
  for (int c = 0; c < 3; c++) {
    levels[2 * c] = lo[c];
    levels[2 * c + 1] = hi[c];
  }
}
