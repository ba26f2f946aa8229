/* Turn first-order ambisonic float frames (W, Y, Z, X) 30 degrees about the vertical */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  float *out = dst;
  const float *in = a;
  const float c = 0.8660254f, s = 0.5f;
  for (; n > 0; n--, in += 4, out += 4) {
    out[0] = in[0];
    out[1] = c * in[1] + s * in[3];
    out[2] = in[2];
    out[3] = c * in[3] - s * in[1];
  }
}
