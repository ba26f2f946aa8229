#define kernel plain
#include "../loops/fixed-point/clamp_then_shift.c"
#include "avx2.h"
KERNEL {
  uint8_t *d = dst;
  const uint8_t *s = a, *t = b;
  size_t i = 0;
  for (; i + 16 <= n; i += 16) {
    V g = F(slli_epi16)(F(cvtepu8_epi16)(L16(s + i)), 8), h = F(slli_epi16)(F(cvtepu8_epi16)(L16(t + i)), 8),
      l = F(mulhi_epu16)(g, W(9001));
    quads(d + 4 * i, F(srai_epi16)(F(add_epi16)(F(add_epi16)(l, W(-5100)), F(mulhi_epu16)(h, W(11213))), 5),
          F(srai_epi16)(F(sub_epi16)(F(add_epi16)(l, W(1500)), F(mulhi_epu16)(h, W(3307))), 5),
          F(srai_epi16)(F(sub_epi16)(F(add_epi16)(l, W(6900)), F(mulhi_epu16)(h, W(14411))), 5));
  }
  plain(d + 4 * i, s + i, t + i, n - i);
}
