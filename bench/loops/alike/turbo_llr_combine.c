/* Add a retransmission's interleaved systematic and parity LLRs to three soft buffers */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const int8_t *llr = a;
  const int16_t *stored = b;
  int16_t *soft = dst;
  for (size_t k = 0; k < n; k++) {
    for (size_t stream = 0; stream < 3; stream++) {
      int v = stored[stream * n + k] + llr[3 * k + stream];
      if (v > 32767)
        v = 32767;
      else if (v < -32767)
        v = -32767;
      soft[stream * n + k] = (int16_t)v;
    }
  }
}
