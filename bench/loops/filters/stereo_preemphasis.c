/* First-order pre-emphasis of 16-bit stereo, with one frame of history before the block */
#include <stddef.h>
#include <stdint.h>

static inline int16_t preemph_saturate(int32_t v) {
  return (int16_t)(v > INT16_MAX ? INT16_MAX : v < INT16_MIN ? INT16_MIN : v);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const int16_t *in = a;
  int16_t *out = dst;
  const int32_t coefficient = 31785; /* 0.97 in Q15 */
  int32_t last_left = in[0], last_right = in[1];
  in += 2;
  for (size_t i = 0; i < n; i++) {
    int32_t left = in[2 * i], right = in[2 * i + 1];
    out[2 * i] = preemph_saturate(left - (coefficient * last_left >> 15));
    out[2 * i + 1] = preemph_saturate(right - (coefficient * last_right >> 15));
    last_left = left;
    last_right = right;
  }
}
