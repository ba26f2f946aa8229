/* A 3x3 Q8 color correction matrix applied to RGB24 pixels */
#include <stddef.h>
#include <stdint.h>

static uint8_t ispccm_clip(int v) {
  if (v < 0)
    return 0;
  if (v > 255)
    return 255;
  return (uint8_t)v;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *src = a;
  const int16_t *m = b;
  uint8_t *out = dst;
  for (size_t x = 0; x < n; x++) {
    int red = src[3 * x], green = src[3 * x + 1], blue = src[3 * x + 2];
    out[3 * x] = ispccm_clip((m[0] * red + m[1] * green + m[2] * blue + 128) >> 8);
    out[3 * x + 1] = ispccm_clip((m[3] * red + m[4] * green + m[5] * blue + 128) >> 8);
    out[3 * x + 2] = ispccm_clip((m[6] * red + m[7] * green + m[8] * blue + 128) >> 8);
  }
}
