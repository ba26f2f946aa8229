/* Subtract the black level of 16-bit RGB and apply Q10 white balance gains */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint16_t r, g, b; } rgb48_white_balance_pixel;

static inline uint16_t rgb48_white_balance_apply(uint32_t v, uint32_t gain) {
  const uint32_t black = 1024;
  v = v > black ? v - black : 0;
  v = (v * gain + 512) >> 10;
  return v > 65535 ? 65535 : (uint16_t)v;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  rgb48_white_balance_pixel *out = dst;
  const rgb48_white_balance_pixel *raw = a;
  for (size_t x = 0; x < n; x++) {
    out[x].r = rgb48_white_balance_apply(raw[x].r, 2113);
    out[x].g = rgb48_white_balance_apply(raw[x].g, 1040);
    out[x].b = rgb48_white_balance_apply(raw[x].b, 1587);
  }
}
