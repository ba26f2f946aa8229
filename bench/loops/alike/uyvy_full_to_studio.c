/* Compress full-range UYVY to studio swing */
#include <stddef.h>
#include <stdint.h>

struct uyvy {
  uint8_t u, y0, v, y1;
};

static inline uint8_t luma(int y) { return (y * 219 + 127) / 255 + 16; }
static inline uint8_t chroma(int c) { return (c * 224 + 127) / 255 + 16; }

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const struct uyvy *in = a;
  struct uyvy *out = dst;
  for (const struct uyvy *end = in + n; in != end; ++in, ++out) {
    out->u = chroma(in->u);
    out->y0 = luma(in->y0);
    out->v = chroma(in->v);
    out->y1 = luma(in->y1);
  }
}
