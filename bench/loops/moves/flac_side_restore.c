/* Rebuild 16-bit stereo frames from the 32-bit mid and side planes of a lossless decoder */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const int32_t *mid = a, *side = b;
  int16_t *pcm = dst;
  size_t o = 0;
  for (size_t i = 0; i < n; i++) {
    /* Unsigned, so that a damaged stream wraps around. */
    uint32_t s = (uint32_t)side[i];
    uint32_t m = ((uint32_t)mid[i] << 1) | (s & 1);
    pcm[o++] = (int16_t)((m + s) >> 1);
    pcm[o++] = (int16_t)((m - s) >> 1);
  }
}
