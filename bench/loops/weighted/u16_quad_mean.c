/* Decimate 16-bit samples by four */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint16_t *out = dst;
  const uint16_t *in = a;
  for (; n; n--, in += 4)
    *out++ = (in[0] + in[1] + in[2] + in[3] + 2) >> 2;
}
