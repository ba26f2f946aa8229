/* Turn an 8-bit glyph coverage mask into premultiplied BGRA in the text color */
#include <stddef.h>
#include <stdint.h>

enum { TEXT_R = 0x1a, TEXT_G = 0x73, TEXT_B = 0xe8 };

void kernel(void *dst, const void *a, const void *b, size_t n) {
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
