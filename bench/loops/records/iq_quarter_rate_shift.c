/* Shift unsigned 8-bit I/Q by a quarter of the sample rate, four samples at a time */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *in = a;
  uint8_t *out = dst;
  size_t len = n * 8;
  /* Multiply by 1, j, -1, -j. In offset binary, 255 - x negates. */
  for (size_t i = 0; i < len; i += 8) {
    out[i] = in[i];
    out[i + 1] = in[i + 1];
    out[i + 2] = 255 - in[i + 3];
    out[i + 3] = in[i + 2];
    out[i + 4] = 255 - in[i + 4];
    out[i + 5] = 255 - in[i + 5];
    out[i + 6] = in[i + 7];
    out[i + 7] = 255 - in[i + 6];
  }
}
