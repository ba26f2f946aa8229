/* Premultiply alpha */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *x = a;
  (void)b;
  for (size_t i = 0; i < n; i++) {
    unsigned al = x[4 * i + 3];
    d[4 * i] = (x[4 * i] * al + 255) >> 8;
    d[4 * i + 1] = (x[4 * i + 1] * al + 255) >> 8;
    d[4 * i + 2] = (x[4 * i + 2] * al + 255) >> 8;
    d[4 * i + 3] = al;
  }
}
