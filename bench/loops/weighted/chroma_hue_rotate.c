/* Rotate the hue of interleaved Cb/Cr by 20 degrees and raise saturation by a fifth */
#include <stddef.h>
#include <stdint.h>

#define CHROMA_HUE_ROTATE_COS 4619 /* 1.2 cos 20, in Q12 */
#define CHROMA_HUE_ROTATE_SIN 1681 /* 1.2 sin 20, in Q12 */

static inline uint8_t chroma_hue_rotate_finish(int q12) {
  int c = ((q12 + 2048) >> 12) + 128;
  return (uint8_t)(c < 16 ? 16 : c > 240 ? 240 : c);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *out = dst;
  const uint8_t *in = a;
  for (size_t i = 0; i < n; i++) {
    int cb = in[2 * i] - 128, cr = in[2 * i + 1] - 128;
    out[2 * i] = chroma_hue_rotate_finish(cb * CHROMA_HUE_ROTATE_COS - cr * CHROMA_HUE_ROTATE_SIN);
    out[2 * i + 1] = chroma_hue_rotate_finish(cb * CHROMA_HUE_ROTATE_SIN + cr * CHROMA_HUE_ROTATE_COS);
  }
}
