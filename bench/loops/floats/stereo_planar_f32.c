/* Stereo s16 to planar float */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  float *d = dst;
  const int16_t *x = a;
  (void)b;
  float *restrict l = d, *restrict r = d + n;
  for (size_t i = 0; i < n; i++) {
    l[i] = x[2 * i] * (1.0f / 32768);
    r[i] = x[2 * i + 1] * (1.0f / 32768);
  }
}
