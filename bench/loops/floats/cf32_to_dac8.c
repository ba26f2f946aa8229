/* Window complex float samples and convert them to signed 8-bit I/Q for a transmitter */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  int8_t *tx = dst;
  const float *iq = a;
  const float *window = b;
  for (size_t k = 0; k < n; ++k) {
    float gain = 127.0f * window[k];
    tx[2 * k + 0] = (int8_t)(iq[2 * k + 0] * gain);
    tx[2 * k + 1] = (int8_t)(iq[2 * k + 1] * gain);
  }
}
