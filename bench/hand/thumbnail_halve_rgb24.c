#define kernel plain
#include "../loops/records/thumbnail_halve_rgb24.c"
#undef kernel
#include "halves.h"
static inline V sum(const uint8_t *t, const uint8_t *u) {
  V m = BYTES(0, 3, 1, 4, 2, 5, 6, 9, 7, 10, 8, 11, Z, Z, Z, Z), one = _mm256_set1_epi8(1);
  V x = _mm256_add_epi16(_mm256_maddubs_epi16(pick(halves(t, 24), m), one),
                         _mm256_maddubs_epi16(pick(halves(u, 24), m), one));
  return _mm256_mulhrs_epi16(x, _mm256_set1_epi16(1 << 13));
}
KERNEL {
  const uint8_t *t = a, *u = b;
  uint8_t *d = dst;
  size_t i = 0;
  for (; i + 10 <= n; i += 8)
    put_halves(d + 3 * i, 12,
               pick(_mm256_packus_epi16(sum(t + 6 * i, u + 6 * i), sum(t + 6 * i + 12, u + 6 * i + 12)),
                    BYTES(0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, Z, Z, Z, Z)));
  plain(d + 3 * i, t + 6 * i, u + 6 * i, n - i);
}
