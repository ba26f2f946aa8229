/* Remove the DC offset and the gain and phase imbalance of 16-bit I/Q samples */
#include <stddef.h>
#include <stdint.h>

#define TUNER_IMBALANCE_FIX_SAT(x) ((x) > 32767 ? 32767 : (x) < -32768 ? -32768 : (x))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const int dc_i = 37, dc_q = -52;
  const int gain = 16712, phase = -431; /* Q14 */
  const int16_t *in = a;
  int16_t *out = dst;
  for (size_t k = 0; k < 2 * n; k += 2) {
    int i = in[k] - dc_i;
    int q = in[k + 1] - dc_q;
    q = (q * gain + i * phase + (1 << 13)) >> 14;
    out[k] = (int16_t)TUNER_IMBALANCE_FIX_SAT(i);
    out[k + 1] = (int16_t)TUNER_IMBALANCE_FIX_SAT(q);
  }
}
