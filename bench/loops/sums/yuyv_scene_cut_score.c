/* Luma difference and brightness of two YUYV frames, for scene-cut detection */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const uint8_t *cur = a, *prev = b;
  uint32_t difference = 0, brightness = 0;
  for (size_t i = 0; i < n; i++) {
    int d0 = cur[4 * i] - prev[4 * i];
    int d1 = cur[4 * i + 2] - prev[4 * i + 2];
    difference += (d0 < 0 ? -d0 : d0) + (d1 < 0 ? -d1 : d1);
    brightness += cur[4 * i] + cur[4 * i + 2];
  }
  ((uint32_t *)dst)[0] = difference;
  ((uint32_t *)dst)[1] = brightness;
}
