/* Brightness, contrast and saturation controls on YUYV video */
#include <stddef.h>
#include <stdint.h>

#define PROCAMP_CLAMP(v, lo, hi) ((v) < (lo) ? (lo) : (v) > (hi) ? (hi) : (v))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *s = a, *controls = b;
  uint8_t *d = dst;
  const int brightness = controls[0] - 128, contrast = controls[1], saturation = controls[2];
  for (size_t i = 0; i < 4 * n; i += 4) {
    int y0 = ((s[i] - 16) * contrast >> 7) + 16 + brightness;
    int u = ((s[i + 1] - 128) * saturation >> 7) + 128;
    int y1 = ((s[i + 2] - 16) * contrast >> 7) + 16 + brightness;
    int v = ((s[i + 3] - 128) * saturation >> 7) + 128;
    d[i] = (uint8_t)PROCAMP_CLAMP(y0, 16, 235);
    d[i + 1] = (uint8_t)PROCAMP_CLAMP(u, 16, 240);
    d[i + 2] = (uint8_t)PROCAMP_CLAMP(y1, 16, 235);
    d[i + 3] = (uint8_t)PROCAMP_CLAMP(v, 16, 240);
  }
}
