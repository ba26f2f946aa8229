/* ReGLU activation of interleaved int8 gate and value pairs, requantized to int8 */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int32_t gate_zero = -9, value_zero = 4, out_zero = -2;
  const int32_t multiplier = 613, shift = 16;
  const int8_t *proj = a;
  int8_t *out = dst;
  for (size_t i = 0; i < n; ++i) {
    int32_t gate = proj[i * 2 + 0] - gate_zero;
    const int32_t value = proj[i * 2 + 1] - value_zero;
    if (gate < 0) gate = 0;
    int32_t acc = (gate * value * multiplier + (1 << (shift - 1))) >> shift;
    acc += out_zero;
    if (acc < -128) acc = -128;
    if (acc > 127) acc = 127;
    out[i] = (int8_t)acc;
  }
}
