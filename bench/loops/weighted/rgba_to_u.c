/* The blue-difference chroma of each pixel, with negative weights */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  uint8_t *u = dst;
  const uint8_t *p = a;
  for (int i = 0; i < (int)n; i++)
    u[i] = (-38 * p[4 * i] - 74 * p[4 * i + 1] + 112 * p[4 * i + 2] + 0x8080) >> 8;
}
