/* Pack a luma row and its U and V rows, one after the other in b, into YUY2 */
/* STORES: 4 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *out = dst;
  const uint8_t *y = a;
  const uint8_t *u = b, *v = u + n;
  for (size_t x = 0; x < n; x++) {
    out[0] = y[0];
    out[1] = u[x];
    out[2] = y[1];
    out[3] = v[x];
    y += 2;
    out += 4;
  }
}
