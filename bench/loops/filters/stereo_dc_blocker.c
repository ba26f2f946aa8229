/* One-pole DC-blocking filter on 16-bit stereo */
#include <stddef.h>
#include <stdint.h>

struct dc_state {
  int32_t x1, y1;
};

static int16_t dc_block(struct dc_state *s, int32_t x) {
  int32_t y = x - s->x1 + s->y1 - (s->y1 >> 8);
  s->x1 = x;
  s->y1 = y;
  return y < -32768 ? -32768 : y > 32767 ? 32767 : y;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const int16_t *in = a;
  int16_t *out = dst;
  struct dc_state left = {0, 0}, right = {0, 0};
  for (size_t i = 0; i < n; i++) {
    out[2 * i] = dc_block(&left, in[2 * i]);
    out[2 * i + 1] = dc_block(&right, in[2 * i + 1]);
  }
}
