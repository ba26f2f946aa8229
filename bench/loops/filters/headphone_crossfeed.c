/* Feed a delayed, quieter copy of each stereo channel into the other */
#include <stddef.h>
#include <stdint.h>

#define DELAY 13 /* frames */

static inline int16_t saturate16(int32_t v) {
  if (v > INT16_MAX)
    return INT16_MAX;
  if (v < INT16_MIN)
    return INT16_MIN;
  return (int16_t)v;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const int16_t *past = a, *now = past + 2 * DELAY;
  int16_t *out = dst;
  for (size_t i = 0; i < 2 * n; i += 2) {
    out[i] = saturate16(now[i] + past[i + 1] * 5 / 16);
    out[i + 1] = saturate16(now[i + 1] + past[i] * 5 / 16);
  }
}
