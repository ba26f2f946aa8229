/* Requantize four int32 channels to uint8 with per-channel multipliers and ReLU */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t requant_nhwc4_scale(int32_t acc, int32_t multiplier) {
  const int32_t zero_point = 3;
  int32_t q = (int32_t)(((int64_t)acc * multiplier + ((int64_t)1 << 52)) >> 53) + zero_point;
  if (q < zero_point)
    q = zero_point;
  if (q > 255)
    q = 255;
  return (uint8_t)q;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *out = dst;
  const int32_t *acc = a;
  for (size_t i = 0; i < n; i++) {
    out[4 * i + 0] = requant_nhwc4_scale(acc[4 * i + 0], 1395864371);
    out[4 * i + 1] = requant_nhwc4_scale(acc[4 * i + 1], 1127428915);
    out[4 * i + 2] = requant_nhwc4_scale(acc[4 * i + 2], 1846835937);
    out[4 * i + 3] = requant_nhwc4_scale(acc[4 * i + 3], 1589137899);
  }
}
