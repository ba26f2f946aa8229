/* Signed byte fields taken out of a uint32_t with shifts, mixed, and put back */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint32_t *d = dst;
  const uint32_t *s = a;
  const int8_t leak1 = ((const int8_t *)b)[0], leak3 = ((const int8_t *)b)[1];
  for (size_t i = 0; i < n; i++) {
    uint32_t w = s[i];
    int8_t ref = w >> 16;
    uint8_t f1 = (w >> 8) + (ref * leak1 >> 4), f3 = (w >> 24) + (ref * leak3 >> 4);
    d[i] = (w & 0x00ff00ff) | f1 << 8 | (uint32_t)f3 << 24;
  }
}
