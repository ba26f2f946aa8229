/* Raise the saturation of RGB24 pixels by pushing each channel away from gray */
#include <stddef.h>
#include <stdint.h>

struct rgb {
  uint8_t r, g, b;
};

#define CLAMP(v, lo, hi) ((v) < (lo) ? (lo) : (v) > (hi) ? (hi) : (v))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const struct rgb *in = a;
  struct rgb *out = dst;
  const int amount = 345; /* 1.35 in Q8 */
  for (size_t i = 0; i < n; i++) {
    int gray = (54 * in[i].r + 183 * in[i].g + 19 * in[i].b) >> 8;
    int red = gray + ((in[i].r - gray) * amount >> 8);
    int green = gray + ((in[i].g - gray) * amount >> 8);
    int blue = gray + ((in[i].b - gray) * amount >> 8);
    out[i].r = CLAMP(red, 0, 255);
    out[i].g = CLAMP(green, 0, 255);
    out[i].b = CLAMP(blue, 0, 255);
  }
}
