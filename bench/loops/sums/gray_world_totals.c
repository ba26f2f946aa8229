/* Channel totals of the unclipped RGB24 pixels, for gray-world white balance */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *p = a, *end = p + 3 * n;
  uint32_t red = 0, green = 0, blue = 0, used = 0;
  for (; p < end; p += 3) {
    if (p[0] > 245 || p[1] > 245 || p[2] > 245)
      continue;
    red += p[0];
    green += p[1];
    blue += p[2];
    used++;
  }
  uint32_t *totals = dst;
  totals[0] = red;
  totals[1] = green;
  totals[2] = blue;
  totals[3] = used;
}
