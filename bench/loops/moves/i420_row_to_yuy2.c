/* Pack a luma row and its U and V rows, one after the other in b, into YUY2 */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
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
