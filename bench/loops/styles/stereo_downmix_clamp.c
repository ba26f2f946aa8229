/* Weighted downmix with clamping; the buffers may overlap */
/* STORES: 2 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  int16_t *out = dst;
  const int16_t *in = a;
  for (size_t i = 0; i < n; i++) {
    int mixed = (in[2 * i] * 23170 + in[2 * i + 1] * 20000) >> 15;
    out[i] = mixed < -32768 ? -32768 : mixed > 32767 ? 32767 : mixed;
  }
}
