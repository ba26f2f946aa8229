#define kernel plain
#include "../loops/run-time/runtime_gain_colour.c"
#include "avx2.h"
KERNEL {
  uint8_t *d = dst;
  const uint8_t *s = a, *t = b;
  size_t i = 0;
  const struct palette *p = b;
  V c = W(p->contrast), lift = W(p->lift), warm = W(p->warm >> 1), cool = W(p->cool >> 1);
  for (; i + 16 <= n; i += 16) {
    V l = F(add_epi16)(F(mulhi_epu16)(F(slli_epi16)(F(cvtepu8_epi16)(L16(s + i)), 6), c), lift),
      h = F(cvtepi8_epi16)(L16(t + 64 + i));
    quads(d + 4 * i, F(srai_epi16)(F(adds_epi16)(l, F(mullo_epi16)(h, warm)), 5), F(srai_epi16)(l, 5),
          F(srai_epi16)(F(subs_epi16)(l, F(mullo_epi16)(h, cool)), 5));
  }
  row(d + 4 * i, s + i, (const int8_t *)t + 64 + i, p, n - i);
}
