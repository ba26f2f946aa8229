/* Subtract green from red and blue in ARGB words, as lossless WebP does */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint32_t *argb = a;
  uint32_t *out = dst;
  for (size_t i = 0; i < n; ++i) {
    const uint32_t pixel = argb[i];
    const uint32_t green = (pixel >> 8) & 0xff;
    const uint32_t red = (((pixel >> 16) & 0xff) - green) & 0xff;
    const uint32_t blue = ((pixel & 0xff) - green) & 0xff;
    out[i] = (pixel & 0xff00ff00u) | (red << 16) | blue;
  }
}
