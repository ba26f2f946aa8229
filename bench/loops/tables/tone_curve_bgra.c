/* A lookup-table tone curve on the colors of BGRA pixels, keeping alpha */
#include <stddef.h>
#include <stdint.h>

struct tonecurve_pixel {
  uint8_t b, g, r, a;
};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const struct tonecurve_pixel *in = a;
  const uint8_t *curve = b;
  struct tonecurve_pixel *out = dst;
  for (size_t i = 0; i < n; i++) {
    struct tonecurve_pixel p = in[i];
    p.b = curve[p.b];
    p.g = curve[p.g];
    p.r = curve[p.r];
    out[i] = p;
  }
}
