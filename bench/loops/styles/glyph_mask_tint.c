/* Turn an 8-bit glyph coverage mask into premultiplied BGRA in the text color */
/* STORES: 4 bytes per element */
#include <stddef.h>
#include <stdint.h>

enum { TEXT_R = 0x1a, TEXT_G = 0x73, TEXT_B = 0xe8 };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const unsigned char *mask = a;
  unsigned char *bgra = dst;
  for (size_t x = 0; x < n; x++) {
    unsigned coverage = mask[x];
    bgra[4 * x + 0] = TEXT_B * coverage / 255;
    bgra[4 * x + 1] = TEXT_G * coverage / 255;
    bgra[4 * x + 2] = TEXT_R * coverage / 255;
    bgra[4 * x + 3] = coverage;
  }
}
