/* Keeps the high byte of 16-bit words, unrolled twice by hand */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *s, int n) {
  for (; n > 1; n -= 2, s += 4, d += 2) {
    d[0] = s[1];
    d[1] = s[3];
  }
  if (n > 0)
    *d = s[1];
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  row(dst, a, (int)n);
}
