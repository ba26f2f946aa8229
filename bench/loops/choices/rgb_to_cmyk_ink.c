/* RGB24 to CMYK with full undercolor removal */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint8_t c, m, y, k;
} ink_t;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *rgb = a;
  ink_t *ink = dst;
  for (size_t i = 0; i < n; i++) {
    uint8_t c = 255 - *rgb++;
    uint8_t m = 255 - *rgb++;
    uint8_t y = 255 - *rgb++;
    uint8_t k = c < m ? c : m;
    if (y < k)
      k = y;
    ink[i] = (ink_t){c - k, m - k, y - k, k};
  }
}
