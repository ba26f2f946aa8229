/* Count the luma and the chroma samples of UYVY video outside the legal range */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t *p = a;
  uint32_t bad_luma = 0, bad_chroma = 0;
  for (size_t i = 0; i < n; i++, p += 4) {
    uint8_t u = p[0], y0 = p[1], v = p[2], y1 = p[3];
    if (y0 < 16 || y0 > 235) bad_luma++;
    if (y1 < 16 || y1 > 235) bad_luma++;
    if (u < 16 || u > 240) bad_chroma++;
    if (v < 16 || v > 240) bad_chroma++;
  }
  if (n) {
    uint32_t *count = dst;
    count[0] = bad_luma;
    count[1] = bad_chroma;
  }
}
