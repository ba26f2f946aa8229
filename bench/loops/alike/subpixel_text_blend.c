/* Draw coloured text over BGRX pixels through an RGB subpixel coverage mask */
#include <stddef.h>
#include <stdint.h>

struct bgrx { uint8_t b, g, r, x; };

static inline uint8_t mix(unsigned back, unsigned ink, unsigned coverage) {
  return (uint8_t)((ink * coverage + back * (255 - coverage) + 127) / 255);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const struct bgrx *back = a;
  const uint8_t *mask = b;
  struct bgrx *screen = dst;
  const struct bgrx ink = {.r = 0x1a, .g = 0x73, .b = 0xe8};
  for (size_t i = 0; i < n; i++) {
    screen[i].b = mix(back[i].b, ink.b, mask[2]);
    screen[i].g = mix(back[i].g, ink.g, mask[1]);
    screen[i].r = mix(back[i].r, ink.r, mask[0]);
    screen[i].x = 0xff;
    mask += 3;
  }
}
