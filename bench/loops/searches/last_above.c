/* The last value above a threshold */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const int32_t *x = a;
  int32_t limit = *(const int32_t *)b, found = -1;
  for (size_t i = 0; i < n; i++)
    if (x[i] > limit)
      found = x[i];
  *(int32_t *)dst = found;
}
