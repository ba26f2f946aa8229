#define kernel plain
#include "../loops/sums/runtime_weights_dot.c"
#include "avx2.h"
KERNEL {
  uint8_t *d = dst;
  const uint8_t *s = a, *t = b;
  size_t i = 0;
  const struct mixer *m = b;
  V lo = D(m->gain[0] | m->gain[2] << 16), hi = D(m->gain[1] | m->gain[3] << 16), k = W(m->pedestal);
  for (; i + 32 <= n; i += 32) {
    V q[4];
    for (int j = 0; j < 4; j++) {
      V x = LD(s + 4 * i + 32 * j);
      q[j] = F(add_epi16)(F(mullo_epi16)(x & W(255), lo), F(mullo_epi16)(F(srli_epi16)(x, 8), hi));
    }
    V u = F(srli_epi16)(F(add_epi16)(F(hadd_epi16)(q[0], q[1]), k), 8),
      v = F(srli_epi16)(F(add_epi16)(F(hadd_epi16)(q[2], q[3]), k), 8);
    ST(d + i, F(permutevar8x32_epi32)(F(packus_epi16)(u, v), F(setr_epi32)(0, 4, 1, 5, 2, 6, 3, 7)));
  }
  row(d + i, s + 4 * i, m, n - i);
}
