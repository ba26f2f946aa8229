// KEEP: constant-time swap; a branch would leak the secret bit.
#include <stdint.h>
uint64_t kernel(const uint64_t *a, const uint64_t *b, uint64_t n, uint64_t t) {
  uint64_t i = 0, j = 0, s = 0;
#pragma GCC unroll 1
  for (uint64_t k = 0; k < n; k++) {
    uint64_t m = -(a[k] >> 63), d = (i ^ j) & m;
    i ^= d;
    j ^= d;
    i = i * 5 + b[k];
  }
  return i + 3 * j + s;
}
