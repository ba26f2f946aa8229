/* BT.601 luma from a struct of bytes, with an int index */
/* STORES: 1 bytes per element */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint8_t a, r, g, b;
} ArgbPixel;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *y = dst;
  const ArgbPixel *p = a;
  for (int i = 0; i < (int)n; i++)
    y[i] = ((66 * p[i].r + 129 * p[i].g + 25 * p[i].b + 128) >> 8) + 16;
}
