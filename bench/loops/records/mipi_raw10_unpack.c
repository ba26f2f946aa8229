/* MIPI RAW10 groups of five bytes to four 16-bit sensor values */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *in = a;
  uint16_t *out = dst;
  while (n--) {
    unsigned low = in[4];
    out[0] = (uint16_t)(in[0] << 2 | (low & 3));
    out[1] = (uint16_t)(in[1] << 2 | (low >> 2 & 3));
    out[2] = (uint16_t)(in[2] << 2 | (low >> 4 & 3));
    out[3] = (uint16_t)(in[3] << 2 | low >> 6);
    in += 5;
    out += 4;
  }
}
