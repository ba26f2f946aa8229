/* Add a particle layer to the scene, weighted by its alpha and saturating */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint8_t r, g, b, a;
} Color;

static inline uint8_t add_light(int base, int light, int alpha) {
  int sum = base + (light * alpha >> 8);
  return sum > 255 ? 255 : sum;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const Color *scene = a, *glow = b;
  Color *out = dst;
  for (size_t i = 0; i < n; i++) {
    Color c = scene[i];
    c.r = add_light(c.r, glow[i].r, glow[i].a);
    c.g = add_light(c.g, glow[i].g, glow[i].a);
    c.b = add_light(c.b, glow[i].b, glow[i].a);
    out[i] = c;
  }
}
