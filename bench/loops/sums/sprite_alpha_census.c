/* Count the fully opaque and fully transparent texels of an RGBA sprite */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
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
