/* Adds a glow plane to a gray plane, saturating with a mask instead of ?: */
#include <stddef.h>
#include <stdint.h>

static inline int ceiling(int v) {
  int full = -(v > 254);
  return (v | full) & 0xff;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *base = a, *glow = b;
  for (size_t i = 0; i < n; i++)
    d[i] = ceiling(base[i] + glow[i]);
}
