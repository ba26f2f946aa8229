/* Drop alpha and reorder a captured BGRA row for a JPEG encoder */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *in = a;
  uint8_t *out = dst;
  while (n--) {
    *out++ = in[2];
    *out++ = in[1];
    *out++ = in[0];
    in += 4;
  }
}
