/* Horizontal three-tap sharpening of an RGBX row with a one-pixel border */
#include <stddef.h>
#include <stdint.h>

static uint8_t sharpen(int left, int center, int right) {
  int v = (6 * center - left - right + 2) >> 2;
  if (v < 0)
    v = 0;
  if (v > 255)
    v = 255;
  return (uint8_t)v;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t *s = (const uint8_t *)a + 4;
  uint8_t *d = dst;
  for (size_t x = 0; x < n; x++, s += 4, d += 4) {
    d[0] = sharpen(s[-4], s[0], s[4]);
    d[1] = sharpen(s[-3], s[1], s[5]);
    d[2] = sharpen(s[-2], s[2], s[6]);
    d[3] = 255;
  }
}
