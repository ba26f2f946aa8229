/* NH-style hash: narrow add, then u32 x u32 -> u64 multiply-accumulate */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint64_t *d = dst;
  const uint32_t *x = a;
  const uint32_t *y = b;
  uint64_t h = 0;
  for (size_t i = 0; i < n; i++) {
    h += (uint64_t)(x[2 * i] + y[2 * i]) * (x[2 * i + 1] + y[2 * i + 1]);
  }
  d[0] = h;
}
