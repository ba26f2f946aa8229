/* Premultiplied source-over on pixels that are held as 32-bit words */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint32_t *d = dst;
  const uint32_t *top = a, *back = b;
  for (size_t i = 0; i < n; i++) {
    uint32_t rest = 255 - (top[i] >> 24), out = 0;
    for (int s = 0; s < 32; s += 8) {
      uint32_t t = (back[i] >> s & 255) * rest + 128;
      out |= (((top[i] >> s) + ((t + (t >> 8)) >> 8)) & 255) << s;
    }
    d[i] = out;
  }
}
