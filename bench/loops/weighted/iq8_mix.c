/* Multiply two signals of signed 8-bit I/Q samples */
#include <stddef.h>
#include <stdint.h>

typedef struct { int8_t i, q; } iq8;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  int16_t *out = dst;
  const iq8 *x = a, *y = b;
  for (size_t k = 0; k < n; k++) {
    out[2 * k] = x[k].i * y[k].i - x[k].q * y[k].q;
    out[2 * k + 1] = x[k].i * y[k].q + x[k].q * y[k].i;
  }
}
