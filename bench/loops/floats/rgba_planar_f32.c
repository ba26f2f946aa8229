/* RGBA8 to normalised planar float (ML preprocessing); three planes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  float *d = dst;
  const uint8_t *x = a;
  (void)b;
  float *restrict r = d, *restrict g = d + n, *restrict bl = d + 2 * n;
  for (size_t i = 0; i < n; i++) {
    r[i] = x[4 * i] * (1.0f / 255);
    g[i] = x[4 * i + 1] * (1.0f / 255);
    bl[i] = x[4 * i + 2] * (1.0f / 255);
  }
}
