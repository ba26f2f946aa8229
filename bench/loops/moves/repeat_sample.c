/* Holds each 16-bit sample for two ticks */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  int16_t *d = dst;
  const int16_t *s = a;
  (void)b;
  for (size_t i = 0; i < n; i++)
    d[2 * i] = d[2 * i + 1] = s[i];
}
