/* Warms three channels of each pixel in place, and never touches the fourth */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *px = __builtin_memcpy(dst, a, 4 * n);
  (void)b;
  for (size_t i = 0; i < n; i++, px += 4) {
    int r = px[0], g = px[1], l = px[2];
    px[0] = (r * 55 + g * 7 + l * 2) >> 6;
    px[1] = (r * 5 + g * 54 + l * 3) >> 6;
    px[2] = (r * 2 + g * 6 + l * 44) >> 6;
  }
}
