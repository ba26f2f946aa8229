/* Unpack 12-bit I/Q samples from three bytes to two left-aligned 16-bit values */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  int16_t *iq = dst;
  const uint8_t *wire = a;
  for (size_t k = 0; k < n; k++) {
    unsigned b0 = wire[3 * k], b1 = wire[3 * k + 1], b2 = wire[3 * k + 2];
    iq[2 * k] = (int16_t)(uint16_t)(b1 << 12 | b0 << 4);
    iq[2 * k + 1] = (int16_t)(uint16_t)(b2 << 8 | (b1 & 0xf0));
  }
}
