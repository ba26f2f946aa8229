/* Power of unsigned 8-bit I/Q samples, as a software radio delivers them */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  int32_t *power = dst;
  const uint8_t *iq = a;
  for (size_t i = 0; i < n; i++) {
    int re = iq[2 * i] - 128, im = iq[2 * i + 1] - 128;
    power[i] = re * re + im * im;
  }
}
