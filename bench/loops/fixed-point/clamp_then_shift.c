/* Tints a gray plane by a heat plane: high halves of products, and a range test ahead of the shift */
#include <stddef.h>
#include <stdint.h>

static inline int part(int sample, int gain) { return sample * gain >> 8; }

static inline uint8_t settle(int q5) {
  if (!(q5 >> 13))
    return q5 >> 5;
  return q5 > 0 ? 255 : 0;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *gray = a, *heat = b;
  for (size_t i = 0; i < n; i++) {
    int level = part(gray[i], 9001);
    d[4 * i] = settle(level + part(heat[i], 11213) - 5100);
    d[4 * i + 1] = settle(level - part(heat[i], 3307) + 1500);
    d[4 * i + 2] = settle(level - part(heat[i], 14411) + 6900);
    d[4 * i + 3] = 255;
  }
}
