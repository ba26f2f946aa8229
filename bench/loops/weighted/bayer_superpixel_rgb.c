/* Half-size RGB24 preview from two rows of 8-bit RGGB samples */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const uint8_t *rg = a, *gb = b;
  uint8_t *preview = dst;
  for (size_t x = 0; x < n; x++) {
    preview[3 * x] = rg[2 * x];
    preview[3 * x + 1] = (rg[2 * x + 1] + gb[2 * x] + 1) >> 1;
    preview[3 * x + 2] = gb[2 * x + 1];
  }
}
