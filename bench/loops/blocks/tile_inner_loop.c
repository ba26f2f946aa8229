/* Weaves two planes stored in 16-byte tiles, with a constant inner loop and no restrict */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *re, const uint8_t *im, ptrdiff_t tile_pitch, int tiles) {
  for (int t = 0; t < tiles; t++, d += 32, re += tile_pitch, im += tile_pitch)
    for (int j = 0; j < 16; j++) {
      d[2 * j] = re[j];
      d[2 * j + 1] = im[j];
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  row(dst, a, b, 48, (int)(n / 16));
}
