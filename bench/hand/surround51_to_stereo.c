#define kernel plain
#include "../loops/records/surround51_to_stereo.c"
#undef kernel
#include "halves.h"
static inline V two(const int16_t *p) {
  V u = halves(p, 48), v = halves(p + 4, 48);
  V fs = _mm256_or_si256(pick(u, BYTES(0, 1, 8, 9, 2, 3, 10, 11, Z, Z, Z, Z, Z, Z, Z, Z)),
                         pick(v, BYTES(Z, Z, Z, Z, Z, Z, Z, Z, 4, 5, 12, 13, 6, 7, 14, 15)));
  V c = _mm256_or_si256(pick(u, BYTES(4, 5, Z, Z, 4, 5, Z, Z, Z, Z, Z, Z, Z, Z, Z, Z)),
                        pick(v, BYTES(Z, Z, Z, Z, Z, Z, Z, Z, 8, 9, Z, Z, 8, 9, Z, Z)));
  return _mm256_srai_epi32(
      _mm256_add_epi32(_mm256_add_epi32(_mm256_madd_epi16(fs, _mm256_set1_epi32(13573 | 9597 << 16)),
                                        _mm256_madd_epi16(c, _mm256_set1_epi32(9597))),
                       _mm256_set1_epi32(16384)),
      15);
}
KERNEL {
  const int16_t *s = a;
  int16_t *d = dst;
  size_t i = 0;
  for (; i + 8 <= n; i += 8)
    _mm256_storeu_si256((V *)(d + 2 * i), _mm256_packs_epi32(two(s + 6 * i), two(s + 6 * i + 12)));
  plain(d + 2 * i, s + 6 * i, b, n - i);
}
