/* YUYV macropixels to pairs of RGB24 pixels, BT.601 limited range */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t clip(int v) { return v < 0 ? 0 : v > 255 ? 255 : v; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *yuyv = a;
  uint8_t *rgb = dst;
  for (size_t i = 0; i < n; i++) {
    int y0 = 298 * (yuyv[0] - 16), u = yuyv[1] - 128;
    int y1 = 298 * (yuyv[2] - 16), v = yuyv[3] - 128;
    int red = 409 * v + 128;
    int green = -100 * u - 208 * v + 128;
    int blue = 516 * u + 128;
    rgb[0] = clip((y0 + red) >> 8);
    rgb[1] = clip((y0 + green) >> 8);
    rgb[2] = clip((y0 + blue) >> 8);
    rgb[3] = clip((y1 + red) >> 8);
    rgb[4] = clip((y1 + green) >> 8);
    rgb[5] = clip((y1 + blue) >> 8);
    yuyv += 4;
    rgb += 6;
  }
}
