// KEEP: the condition is a pseudo-random bit whatever the data.
#include <stdint.h>
uint64_t kernel(const uint64_t *a, const uint64_t *b, uint64_t n, uint64_t t) {
  uint64_t i = 0, j = 0, s = 0;
#pragma GCC unroll 1
  for (uint64_t k = 0; k < n; k++) {
    s = (s >> 1) ^ (-(s & 1) & 0xC96C5795D7870F42) ^ a[k];
  }
  return i + 3 * j + s;
}
