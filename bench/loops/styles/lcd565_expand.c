/* RGB565 frame buffer to RGB24, replicating the high bits */
/* STORES: 3 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *rgb = dst;
  const uint16_t *fb = a;
  for (int left = (int)n; left > 0; left--) {
    unsigned p = *fb++;
    unsigned red = p >> 11, green = (p >> 5) & 63, blue = p & 31;
    *rgb++ = (uint8_t)(red << 3 | red >> 2);
    *rgb++ = (uint8_t)(green << 2 | green >> 4);
    *rgb++ = (uint8_t)(blue << 3 | blue >> 2);
  }
}
