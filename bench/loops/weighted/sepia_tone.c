/* Sepia filter on RGBA pixels, keeping alpha */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t r, g, b, a; } sepia_tone_pixel;

static inline uint8_t sepia_tone_limit(int v) { return v > 255 ? 255 : (uint8_t)v; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  sepia_tone_pixel *out = dst;
  const sepia_tone_pixel *in = a;
  for (size_t i = 0; i < n; i++) {
    sepia_tone_pixel p = in[i];
    out[i].r = sepia_tone_limit((402 * p.r + 787 * p.g + 194 * p.b) >> 10);
    out[i].g = sepia_tone_limit((357 * p.r + 702 * p.g + 172 * p.b) >> 10);
    out[i].b = sepia_tone_limit((279 * p.r + 547 * p.g + 134 * p.b) >> 10);
    out[i].a = p.a;
  }
}
