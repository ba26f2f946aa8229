#define kernel plain
#include "../loops/blocks/tile_inner_loop.c"
#include "avx2.h"
KERNEL {
  uint8_t *d = dst;
  const uint8_t *s = a, *t = b;
  size_t i = 0;
  for (; i < n / 16; i++)
    ST(d + 32 * i, F(cvtepu8_epi16)(L16(s + 48 * i)) | F(slli_epi16)(F(cvtepu8_epi16)(L16(t + 48 * i)), 8));
}
