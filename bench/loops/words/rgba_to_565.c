/* RGBA8 to RGB565 */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint16_t *out = dst;
  const uint8_t *in = a;
  for (int i = (int)n; i > 0; i--, in += 4)
    *out++ = (in[0] >> 3) << 11 | (in[1] >> 2) << 5 | in[2] >> 3;
}
