/* Screen blend of two RGBA layers, keeping the alpha of the lower one */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t screen_layers_channel(unsigned x, unsigned y) {
  return (uint8_t)(255 - ((255 - x) * (255 - y) + 127) / 255);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *out = dst;
  const uint8_t *lower = a, *upper = b;
  for (size_t i = 0; i < n * 4; i += 4) {
    out[i] = screen_layers_channel(lower[i], upper[i]);
    out[i + 1] = screen_layers_channel(lower[i + 1], upper[i + 1]);
    out[i + 2] = screen_layers_channel(lower[i + 2], upper[i + 2]);
    out[i + 3] = lower[i + 3];
  }
}
