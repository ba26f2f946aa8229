// Merge step: add of zext(c) and of zext(!c), plus a select.
#include <stdint.h>
uint64_t kernel(const uint64_t *a, const uint64_t *b, uint64_t n, uint64_t t) {
  uint64_t i = 0, j = 0, s = 0;
#pragma GCC unroll 1
  for (uint64_t k = 0; k < n; k++) {
    uint64_t x = a[i], y = b[j];
    uint64_t c = RARE(x > y);
    s += RARE(x > y) ? y : x;
    j += c;
    i += !c;
  }
  return i + 3 * j + s;
}
