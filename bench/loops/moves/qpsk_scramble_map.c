/* Scramble pairs of bits, one bit to a byte, and map them to Q15 QPSK symbols */
#include <stddef.h>
#include <stdint.h>

#define AMPLITUDE 23170 /* 1/sqrt(2) in Q15 */

typedef struct { int16_t re, im; } cint16;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *bits = a, *sequence = b;
  cint16 *symbols = dst;
  for (size_t s = 0, j = 0; s < n; s++, j += 2) {
    int b0 = (bits[j] ^ sequence[j]) & 1;
    int b1 = (bits[j + 1] ^ sequence[j + 1]) & 1;
    symbols[s].re = b0 ? -AMPLITUDE : AMPLITUDE;
    symbols[s].im = b1 ? -AMPLITUDE : AMPLITUDE;
  }
}
