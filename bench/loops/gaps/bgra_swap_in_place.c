/* Swaps red and blue in place, so the stores leave gaps */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  (void)a, (void)b;
  for (size_t i = 0; i < n; i++) {
    uint8_t blue = d[4 * i];
    d[4 * i] = d[4 * i + 2];
    d[4 * i + 2] = blue;
  }
}
