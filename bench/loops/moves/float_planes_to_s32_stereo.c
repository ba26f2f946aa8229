/* Interleave two float channels as 24-bit samples left-justified in 32 bits */
#include <stddef.h>
#include <stdint.h>

static int32_t to_s32(float x) {
  if (!(x > -1.0f)) /* also catches NaN */
    x = -1.0f;
  if (x > 1.0f)
    x = 1.0f;
  return (int32_t)(x * 8388607.0f) * 256;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const float *left = a, *right = b;
  int32_t *device = dst;
  for (size_t i = 0; i < n; i++) {
    device[2 * i] = to_s32(left[i]);
    device[2 * i + 1] = to_s32(right[i]);
  }
}
