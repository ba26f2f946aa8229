#define kernel plain
#include "../loops/alike/depthwise_conv3_c4.c"
#undef kernel
#include "halves.h"
KERNEL {
  const int8_t *s = a, *f = b;
  int32_t *d = dst;
  size_t i = 0;
  int16_t p[8], q[8];
  int32_t z[4];
  for (int c = 0; c < 4; c++)
    p[2 * c] = f[c], p[2 * c + 1] = f[4 + c], q[2 * c] = 0, q[2 * c + 1] = f[8 + c],
          z[c] = -f[12] * (f[c] + f[4 + c] + f[8 + c]);
  V w = halves(p, 0), x = halves(q, 0), k = halves(z, 0);
  for (; i + 4 <= n; i += 2) {
    V v = halves(s + 4 * i, 0);
    V t01 = _mm256_srai_epi16(pick(v, _mm256_setr_epi8(Z, 0, Z, 4, Z, 1, Z, 5, Z, 2, Z, 6, Z, 3, Z, 7, Z, 4,
                                                       Z, 8, Z, 5, Z, 9, Z, 6, Z, 10, Z, 7, Z, 11)),
                              8);
    V t2 = _mm256_srai_epi16(pick(v, _mm256_setr_epi8(Z, Z, Z, 8, Z, Z, Z, 9, Z, Z, Z, 10, Z, Z, Z, 11, Z, Z,
                                                      Z, 12, Z, Z, Z, 13, Z, Z, Z, 14, Z, Z, Z, 15)),
                             8);
    _mm256_storeu_si256(
        (V *)(d + 4 * i),
        _mm256_add_epi32(_mm256_add_epi32(_mm256_madd_epi16(t01, w), _mm256_madd_epi16(t2, x)), k));
  }
  plain(d + 4 * i, s + 4 * i, b, n - i);
}
