/* AM envelope of 16-bit I/Q samples, by alpha max plus beta min */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  uint16_t *env = dst;
  const int16_t *iq = a;
  for (size_t k = 0; k < n; k++) {
    int i = iq[2 * k], q = iq[2 * k + 1];
    if (i < 0)
      i = -i;
    if (q < 0)
      q = -q;
    int hi = i > q ? i : q;
    int lo = i > q ? q : i;
    env[k] = (uint16_t)((30 * hi + 15 * lo) >> 5);
  }
}
