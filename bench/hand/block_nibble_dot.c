#define kernel plain
#include "../loops/sums/block_nibble_dot.c"
#include "avx2.h"
KERNEL {
  uint8_t *d = dst;
  const uint8_t *s = a, *t = b;
  size_t i = 0;
  const struct weights *w = a;
  for (; i < n / 32; i++) {
    __m128i p = L16(w[i].packed);
    V q = F(set_m128i)(_mm_srli_epi16(p, 4), p) & F(set1_epi8)(15), x = LD(t + 32 * i);
    V v = F(madd_epi16)(F(sub_epi16)(F(maddubs_epi16)(q, x), F(maddubs_epi16)(F(set1_epi8)(7), x)), W(1));
    ((int32_t *)dst)[i] = __builtin_reduce_add((__v8si)v) * w[i].gain;
  }
}
