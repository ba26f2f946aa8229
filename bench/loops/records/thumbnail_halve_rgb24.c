/* Two RGB24 rows averaged into one of half the width */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *top = a, *bottom = b;
  uint8_t *out = dst;
  for (uint8_t *end = out + 3 * n; out != end; out += 3, top += 6, bottom += 6) {
    out[0] = (uint8_t)((top[0] + top[3] + bottom[0] + bottom[3] + 2) / 4);
    out[1] = (uint8_t)((top[1] + top[4] + bottom[1] + bottom[4] + 2) / 4);
    out[2] = (uint8_t)((top[2] + top[5] + bottom[2] + bottom[5] + 2) / 4);
  }
}
