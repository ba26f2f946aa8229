/* Flatten straight-alpha RGBA onto an off-white page and write RGB24 */
#include <stddef.h>
#include <stdint.h>

static const uint8_t paper[3] = {250, 246, 238};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *src = a;
  uint8_t *page = dst;
  for (size_t x = 0; x < n; x++) {
    unsigned alpha = src[4 * x + 3];
    for (int c = 0; c < 3; c++)
      page[3 * x + c] = (src[4 * x + c] * alpha + paper[c] * (255 - alpha) + 127) / 255;
  }
}
