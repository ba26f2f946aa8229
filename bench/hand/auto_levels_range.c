#define kernel plain
#include "../loops/alike/auto_levels_range.c"
#undef kernel
#include "halves.h"
KERNEL {
  const uint8_t *s = a;
  uint8_t *d = dst;
  size_t i = 0;
  V lo[3], hi[3];
  for (int k = 0; k < 3; k++)
    lo[k] = _mm256_set1_epi8(-1), hi[k] = _mm256_setzero_si256();
  for (; i + 32 <= n; i += 32)
    for (int k = 0; k < 3; k++) {
      V v = _mm256_loadu_si256((const V *)(s + 3 * i) + k);
      lo[k] = _mm256_min_epu8(lo[k], v), hi[k] = _mm256_max_epu8(hi[k], v);
    }
  plain(d, s + 3 * i, b, n - i);
  uint8_t l[128], h[128];
  for (int k = 0; k < 3; k++)
    _mm256_storeu_si256((V *)l + k, lo[k]), _mm256_storeu_si256((V *)h + k, hi[k]);
  for (int c = 0; c < 3; c++)
    for (int j = c; j < 96; j += 3) {
      if (l[j] < d[2 * c])
        d[2 * c] = l[j];
      if (h[j] > d[2 * c + 1])
        d[2 * c + 1] = h[j];
    }
}
