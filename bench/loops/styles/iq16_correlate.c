/* The real part of one signal times the conjugate of another, in Q15 with clamping */
/* STORES: 2 bytes per element */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t i, q; } sample;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  int16_t *out = dst;
  const sample *x = a, *y = b;
  for (size_t k = 0; k < n; k++) {
    int sum = (int)((unsigned)(x[k].i * y[k].i) + (unsigned)(x[k].q * y[k].q)) >> 15;
    out[k] = sum > 32767 ? 32767 : sum < -32768 ? -32768 : sum;
  }
}
