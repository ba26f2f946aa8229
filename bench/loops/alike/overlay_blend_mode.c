/* Overlay blend mode on two RGBA layers, keeping the backdrop's alpha */
#include <stddef.h>
#include <stdint.h>

static int mul255(int x, int y) {
  int t = x * y + 128;
  return (t + (t >> 8)) >> 8;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *backdrop = a, *layer = b;
  uint8_t *result = dst;
  for (size_t i = 0; i < n; i++) {
    for (int c = 0; c < 3; c++) {
      if (backdrop[c] < 128)
        result[c] = mul255(2 * backdrop[c], layer[c]);
      else
        result[c] = 255 - mul255(2 * (255 - backdrop[c]), 255 - layer[c]);
    }
    result[3] = backdrop[3];
    backdrop += 4;
    layer += 4;
    result += 4;
  }
}
