/* Planar float output of an image model, nominally in [-1, 1], to packed RGB24 */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t to_byte(float x) {
  float v = x * 127.5f + 128.0f;
  v = v > 0.0f ? v : 0.0f; /* also turns NaN into 0 */
  v = v < 255.0f ? v : 255.0f;
  return (uint8_t)v;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const float *red = a, *green = red + n, *blue = green + n;
  uint8_t *image = dst;
  for (size_t i = 0; i < n; i++) {
    image[i * 3 + 0] = to_byte(red[i]);
    image[i * 3 + 1] = to_byte(green[i]);
    image[i * 3 + 2] = to_byte(blue[i]);
  }
}
