/* A row of NV21 to pairs of ARGB words for a camera preview */
#include <stddef.h>
#include <stdint.h>

static uint32_t yuv_to_argb(int y, int u, int v) {
  y = y < 16 ? 0 : 1192 * (y - 16);
  int r = y + 1634 * v;
  int g = y - 833 * v - 400 * u;
  int b = y + 2066 * u;
  r = r < 0 ? 0 : r > 262143 ? 262143 : r;
  g = g < 0 ? 0 : g > 262143 ? 262143 : g;
  b = b < 0 ? 0 : b > 262143 ? 262143 : b;
  return 0xff000000u | (r >> 10) << 16 | (g >> 10) << 8 | b >> 10;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const uint8_t *luma = a, *vu = b;
  uint32_t *argb = dst;
  for (size_t x = 0; x < 2 * n; x += 2) {
    int v = vu[x] - 128, u = vu[x + 1] - 128;
    argb[x] = yuv_to_argb(luma[x], u, v);
    argb[x + 1] = yuv_to_argb(luma[x + 1], u, v);
  }
}
