/* The brightest channel of each pixel: the V of HSV */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t r, g, b, a; } pixel;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *value = dst;
  const pixel *p = a;
  for (unsigned i = 0; i < (unsigned)n; i++) {
    uint8_t most = p[i].r > p[i].g ? p[i].r : p[i].g;
    value[i] = most > p[i].b ? most : p[i].b;
  }
}
