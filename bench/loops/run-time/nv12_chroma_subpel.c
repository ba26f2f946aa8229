/* Eighth-pel bilinear motion compensation of an interleaved chroma row into U and V planes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const uint8_t *src = a, *below = b;
  uint8_t *dstu = dst, *dstv = dstu + n;
  const int dx = 3, dy = 2;
  const int w00 = (8 - dx) * (8 - dy), w01 = dx * (8 - dy), w10 = (8 - dx) * dy, w11 = dx * dy;
  for (size_t x = 0; x < n; x++) {
    dstu[x] = (w00 * src[2 * x] + w01 * src[2 * x + 2] +
               w10 * below[2 * x] + w11 * below[2 * x + 2] + 32) >> 6;
    dstv[x] = (w00 * src[2 * x + 1] + w01 * src[2 * x + 3] +
               w10 * below[2 * x + 1] + w11 * below[2 * x + 3] + 32) >> 6;
  }
}
