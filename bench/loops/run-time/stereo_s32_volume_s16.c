/* 32-bit stereo frames to 16 bits, with a Q12 volume for each channel */
#include <stddef.h>
#include <stdint.h>

struct s32vol_wide {
  int32_t left, right;
};

struct s32vol_narrow {
  int16_t left, right;
};

static int16_t s32vol_scale(int32_t sample, int volume) {
  int64_t v = ((int64_t)sample * volume + (1 << 27)) >> 28;
  if (v > 32767)
    v = 32767;
  else if (v < -32768)
    v = -32768;
  return (int16_t)v;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const struct s32vol_wide *in = a;
  const uint16_t *volume = b;
  struct s32vol_narrow *out = dst;
  for (; n > 0; n--, in++, out++) {
    out->left = s32vol_scale(in->left, volume[0]);
    out->right = s32vol_scale(in->right, volume[1]);
  }
}
