/* Count the fully opaque and fully transparent texels of an RGBA sprite */
/* LOADS: 4 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *texels = a;
  size_t opaque = 0, clear = 0;
  for (size_t i = 0; i < n * 4; i += 4) {
    if (texels[i + 3] == 0xff)
      opaque++;
    else if (texels[i + 3] == 0)
      clear++;
  }
  size_t *counts = dst;
  counts[0] = opaque;
  counts[1] = clear;
}
