#define kernel plain
#include "../loops/alike/yuyv_proc_amp.c"
#undef kernel
#include "halves.h"
KERNEL {
  const uint8_t *s = a, *c = b;
  uint8_t *d = dst;
  size_t i = 0;
  V k = _mm256_set1_epi32(c[1] << 1 | c[2] << 17), off = _mm256_set1_epi32(16 | 128 << 16),
    add = _mm256_set1_epi32((uint16_t)(c[0] - 112) | 128 << 16);
  k = _mm256_slli_epi16(k, 1);
  V z = _mm256_setzero_si256();
  for (; i + 8 <= n; i += 8) {
    V v = _mm256_loadu_si256((const V *)(s + 4 * i));
#define F(x) _mm256_add_epi16(_mm256_mulhi_epi16(_mm256_slli_epi16(_mm256_sub_epi16(x, off), 7), k), add)
    v = _mm256_packus_epi16(F(_mm256_unpacklo_epi8(v, z)), F(_mm256_unpackhi_epi8(v, z)));
    _mm256_storeu_si256((V *)(d + 4 * i), _mm256_min_epu8(_mm256_max_epu8(v, _mm256_set1_epi8(16)),
                                                          _mm256_set1_epi16((short)(235 | 240 << 8))));
  }
  plain(d + 4 * i, s + 4 * i, b, n - i);
}
