/* Reversible YCoCg-R transform of RGB24 into three 16-bit planes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t *rgb = a;
  int16_t *y = dst, *co = y + n, *cg = co + n;
  for (size_t i = 0; i < n; i++, rgb += 3) {
    int orange = rgb[0] - rgb[2];
    int t = rgb[2] + (orange >> 1);
    int green = rgb[1] - t;
    y[i] = (int16_t)(t + (green >> 1));
    co[i] = (int16_t)orange;
    cg[i] = (int16_t)green;
  }
}
