/* Complex s16 magnitude squared */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint32_t *d = dst;
  const int16_t *x = a;
  (void)b;
  for (size_t i = 0; i < n; i++) {
    int re = x[2 * i], im = x[2 * i + 1];
    d[i] = (uint32_t)(re * re) + (uint32_t)(im * im);
  }
}
