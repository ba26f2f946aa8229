/* Premultiplied RGBA back to straight alpha, before saving an image */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t *in = a;
  uint8_t *out = dst;
  for (size_t i = 0; i < n; i++, in += 4, out += 4) {
    unsigned alpha = in[3];
    unsigned scale = alpha ? (255u << 16) / alpha : 0;
    for (int c = 0; c < 3; c++) {
      unsigned v = (in[c] * scale + 0x8000) >> 16;
      out[c] = (uint8_t)(v > 255 ? 255 : v);
    }
    out[3] = (uint8_t)alpha;
  }
}
