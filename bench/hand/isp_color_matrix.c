#define kernel plain
#include "../loops/run-time/isp_color_matrix.c"
#undef kernel
#include "halves.h"
KERNEL {
  const uint8_t *s = a;
  const uint16_t *m = b;
  uint8_t *d = dst;
  size_t i = 0;
  V w[3], x[3];
  for (int k = 0; k < 3; k++)
    w[k] = _mm256_set1_epi32(m[3 * k] | (uint32_t)m[3 * k + 1] << 16),
    x[k] = _mm256_set1_epi32(m[3 * k + 2] | 128 << 16);
  for (; i + 10 <= n; i += 8) {
    V v = halves(s + 3 * i, 12), o[3];
    V rg = pick(v, BYTES(0, Z, 1, Z, 3, Z, 4, Z, 6, Z, 7, Z, 9, Z, 10, Z)),
      b1 = _mm256_or_si256(pick(v, BYTES(2, Z, Z, Z, 5, Z, Z, Z, 8, Z, Z, Z, 11, Z, Z, Z)),
                           _mm256_set1_epi32(1 << 16));
    for (int k = 0; k < 3; k++)
      o[k] = _mm256_srai_epi32(_mm256_add_epi32(_mm256_madd_epi16(rg, w[k]), _mm256_madd_epi16(b1, x[k])), 8);
    put_halves(d + 3 * i, 12,
               pick(_mm256_packus_epi16(_mm256_packs_epi32(o[0], o[1]), _mm256_packs_epi32(o[2], o[2])),
                    BYTES(0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, Z, Z, Z, Z)));
  }
  plain(d + 3 * i, s + 3 * i, b, n - i);
}
