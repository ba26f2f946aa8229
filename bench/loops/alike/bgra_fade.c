/* Cross-fade all four channels at fixed weights per channel */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  uint8_t *out = dst;
  const uint8_t *x = a, *y = b;
  for (size_t i = 0; i < n; i++, out += 4, x += 4, y += 4) {
    out[0] = (x[0] * 90 + y[0] * 166) >> 8;
    out[1] = (x[1] * 110 + y[1] * 146) >> 8;
    out[2] = (x[2] * 70 + y[2] * 186) >> 8;
    out[3] = (x[3] * 200 + y[3] * 56) >> 8;
  }
}
