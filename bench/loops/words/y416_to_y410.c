/* Pack 16-bit UYVA pixels into 10:10:10:2 words */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint16_t *src = a;
  uint32_t *packed = dst;
  for (size_t i = 0; i < n; i++, src += 4) {
    uint32_t u = src[0] >> 6, y = src[1] >> 6, v = src[2] >> 6, alpha = src[3] >> 14;
    packed[i] = u | y << 10 | v << 20 | alpha << 30;
  }
}
