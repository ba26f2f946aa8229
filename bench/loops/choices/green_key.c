/* A mask of the pixels in which green leads */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  uint8_t *mask = dst;
  const uint8_t *p = a;
  for (size_t i = 0; i < n; i++)
    mask[i] = ((p[4 * i + 1] > p[4 * i]) & (p[4 * i + 1] > p[4 * i + 2])) ? 255 : 0;
}
