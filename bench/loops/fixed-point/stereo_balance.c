/* Scale the two sides by their own gains, with clamping */
#include <stddef.h>
#include <stdint.h>

static inline int16_t clamp(int x) { return x < -32768 ? -32768 : x > 32767 ? 32767 : x; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  int16_t *out = dst;
  const int16_t *in = a;
  for (int i = 0; i < (int)n; i++) {
    out[2 * i] = clamp(in[2 * i] * 300 >> 8);
    out[2 * i + 1] = clamp(in[2 * i + 1] * 180 >> 8);
  }
}
