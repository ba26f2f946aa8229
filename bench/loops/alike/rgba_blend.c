/* Blend a over b with the alpha of a */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *x = a;
  const uint8_t *y = b;
  for (size_t i = 0; i < n; i++) {
    unsigned al = x[4 * i + 3], ia = 255 - al;
    d[4 * i] = (x[4 * i] * al + y[4 * i] * ia + 255) >> 8;
    d[4 * i + 1] = (x[4 * i + 1] * al + y[4 * i + 1] * ia + 255) >> 8;
    d[4 * i + 2] = (x[4 * i + 2] * al + y[4 * i + 2] * ia + 255) >> 8;
    d[4 * i + 3] = 255;
  }
}
