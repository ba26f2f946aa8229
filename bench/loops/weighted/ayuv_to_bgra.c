/* Packed studio-range BT.709 AYUV to BGRA */
#include <stddef.h>
#include <stdint.h>

#define AYUV_TO_BGRA_CLIP(x) ((uint8_t)((x) < 0 ? 0 : (x) > 255 ? 255 : (x)))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *out = dst;
  const uint8_t *in = a;
  for (size_t i = 0; i < n; i++, in += 4, out += 4) {
    int y = 298 * (in[1] - 16) + 128;
    int u = in[2] - 128;
    int v = in[3] - 128;
    out[0] = AYUV_TO_BGRA_CLIP((y + 541 * u) >> 8);
    out[1] = AYUV_TO_BGRA_CLIP((y - 55 * u - 136 * v) >> 8);
    out[2] = AYUV_TO_BGRA_CLIP((y + 459 * v) >> 8);
    out[3] = in[0];
  }
}
