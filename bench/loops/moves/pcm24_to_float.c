/* Packed little-endian 24-bit PCM to float */
#include <stddef.h>
#include <stdint.h>

static inline int32_t pcm24_to_float_read(const uint8_t *p) {
  return (int32_t)((uint32_t)p[0] << 8 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 24) >> 8;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  float *out = dst;
  const uint8_t *bytes = a;
  for (size_t i = 0; i < n; i++)
    out[i] = (float)pcm24_to_float_read(bytes + 3 * i) * (1.0f / 8388608.0f);
}
