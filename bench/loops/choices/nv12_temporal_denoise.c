/* Blend NV12 chroma with the previous frame wherever U and V have barely changed */
#include <stddef.h>
#include <stdint.h>

static int change(int x, int y) { return x > y ? x - y : y - x; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *cur = a, *prev = b;
  uint8_t *uv = dst;
  const int threshold = 24;
  for (size_t i = 0; i < n; i++) {
    int u = cur[2 * i], v = cur[2 * i + 1];
    int old_u = prev[2 * i], old_v = prev[2 * i + 1];
    if (change(u, old_u) + change(v, old_v) < threshold) {
      u = (u + 3 * old_u + 2) >> 2;
      v = (v + 3 * old_v + 2) >> 2;
    }
    uv[2 * i] = (uint8_t)u;
    uv[2 * i + 1] = (uint8_t)v;
  }
}
