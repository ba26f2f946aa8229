/* Count the RGB24 pixels that pass a skin colour test */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  if (n == 0)
    return;
  const uint8_t *p = a;
  uint32_t count = 0;
  for (const uint8_t *end = p + 3 * n; p < end; p += 3) {
    int red = p[0], green = p[1], blue = p[2];
    if (red > 95 && green > 40 && blue > 20 && red - green > 15 && red > blue)
      count++;
  }
  *(uint32_t *)dst = count;
}
