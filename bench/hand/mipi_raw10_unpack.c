#define kernel plain
#include "../loops/records/mipi_raw10_unpack.c"
#undef kernel
#include "halves.h"
KERNEL {
  const uint8_t *s = a;
  uint16_t *d = dst;
  size_t i = 0;
  for (; i + 6 <= n; i += 4) {
    V v = halves(s + 5 * i, 10);
    V hi = pick(v, BYTES(0, Z, 1, Z, 2, Z, 3, Z, 5, Z, 6, Z, 7, Z, 8, Z)),
      lo = pick(v, BYTES(4, Z, 4, Z, 4, Z, 4, Z, 9, Z, 9, Z, 9, Z, 9, Z));
    lo = _mm256_srli_epi16(
        _mm256_mullo_epi16(lo, WORDS(1 << 14, 1 << 12, 1 << 10, 1 << 8, 1 << 14, 1 << 12, 1 << 10, 1 << 8)),
        14);
    _mm256_storeu_si256((V *)(d + 4 * i), _mm256_or_si256(_mm256_slli_epi16(hi, 2), lo));
  }
  plain(d + 4 * i, s + 5 * i, b, n - i);
}
