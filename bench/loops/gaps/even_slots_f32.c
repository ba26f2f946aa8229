/* Writes only the even floats */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  float *d = dst;
  const float *x = a, *y = b;
  for (size_t i = 0; i < n; i++)
    d[2 * i] = x[i] * (x[i] + y[i]);
}
