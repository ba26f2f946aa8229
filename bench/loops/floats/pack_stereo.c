/* Planar float in [-1, 1] to stereo s16 */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  int16_t *d = dst;
  const float *x = a;
  const float *y = b;
  for (size_t i = 0; i < n; i++) {
    d[2 * i] = (int)(x[i] * 32767.0f);
    d[2 * i + 1] = (int)(y[i] * 32767.0f);
  }
}
