// One zext feeds an add and a sub.
#include <stdint.h>
uint64_t kernel(const uint64_t *a, const uint64_t *b, uint64_t n, uint64_t t) {
  uint64_t i = 0, j = 0, s = 0;
#pragma GCC unroll 1
  for (uint64_t k = 0; k < n; k++) {
    uint64_t c = RARE(a[k + i] > t);
    i += c;
    j -= c;
    s += j;
  }
  return i + 3 * j + s;
}
