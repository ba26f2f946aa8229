/* Pack 16-bit RGBA into the 2:10:10:10 words of a deep-colour display */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint16_t r, g, b, a; } hdr_scanout_pack_texel;

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const hdr_scanout_pack_texel *src = a;
  uint32_t *fb = dst;
  for (size_t x = 0; x < n; x++) {
    hdr_scanout_pack_texel t = src[x];
    fb[x] = (uint32_t)(t.a >> 14) << 30 | (uint32_t)(t.r >> 6) << 20 |
            (uint32_t)(t.g >> 6) << 10 | (uint32_t)(t.b >> 6);
  }
}
