/* Doubles a row of byte pairs into two output rows of one buffer, without restrict */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, ptrdiff_t out_pitch, const uint8_t *in, ptrdiff_t in_pitch, int n) {
  uint8_t *out2 = out + out_pitch;
  const uint8_t *in2 = in + in_pitch;
  for (int i = 0; i < n; i++) {
#pragma GCC unroll 2
    for (int c = 0; c < 2; c++) {
      int j = 2 * i + c, k = 4 * i + c;
      out[k] = (25 * in[j] + 15 * in[j + 2] + 15 * in2[j] + 9 * in2[j + 2] + 32) >> 6;
      out[k + 2] = (15 * in[j] + 25 * in[j + 2] + 9 * in2[j] + 15 * in2[j + 2] + 32) >> 6;
      out2[k] = (15 * in[j] + 9 * in[j + 2] + 25 * in2[j] + 15 * in2[j + 2] + 32) >> 6;
      out2[k + 2] = (9 * in[j] + 15 * in[j + 2] + 15 * in2[j] + 25 * in2[j + 2] + 32) >> 6;
    }
  }
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  row(dst, 4 * n + 64, a, 2 * n + 64, (int)n);
}
