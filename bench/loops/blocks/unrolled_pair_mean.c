/* Halves a byte signal by rounded means, unrolled twice by hand with an odd tail */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *s = a;
  (void)b;
  size_t left = n;
  for (; left >= 2; left -= 2, s += 4, d += 2) {
    d[0] = (1 + s[0] + s[1]) / 2;
    d[1] = (1 + s[2] + s[3]) / 2;
  }
  if (left)
    *d = (1 + s[0] + s[1]) / 2;
}
