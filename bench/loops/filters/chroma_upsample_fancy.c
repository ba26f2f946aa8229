/* Double the width of a chroma row with a 3:1 triangle filter; reads n + 2 samples */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *in = a;
  uint8_t *out = dst;
  for (size_t left = n; left > 0; left--) {
    int centre = in[1] * 3;
    *out++ = (uint8_t)((centre + in[0] + 1) >> 2);
    *out++ = (uint8_t)((centre + in[2] + 2) >> 2);
    in++;
  }
}
