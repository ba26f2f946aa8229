// Masks: and of sext and of its not.
#include <stdint.h>
uint64_t kernel(const uint64_t *a, const uint64_t *b, uint64_t n, uint64_t t) {
  uint64_t i = 0, j = 0, s = 0;
#pragma GCC unroll 1
  for (uint64_t k = 0; k < n; k++) {
    uint64_t x = a[k + i], m = -(uint64_t)RARE(x > t);
    i += m & 1;
    s += x & ~m;
    j ^= b[k] & m;
  }
  return i + 3 * j + s;
}
