/* Multiplies colours by alpha in place and leaves alpha alone, so the stores leave a gap */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  (void)a, (void)b;
  for (size_t i = 0; i < n; i++) {
    unsigned alpha = d[4 * i + 3];
    for (int c = 0; c < 3; c++) {
      unsigned t = d[4 * i + c] * alpha + 128;
      d[4 * i + c] = (t + (t >> 8)) >> 8;
    }
  }
}
