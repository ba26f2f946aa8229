/* The two running sums of an Adler checksum, before the modulo */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *x = a;
  uint32_t *d = dst, low = 1, high = 0;
  (void)b;
  for (size_t i = 0; i < n; i++) {
    low += x[i];
    high += low;
  }
  d[0] = low;
  d[1] = high;
}
