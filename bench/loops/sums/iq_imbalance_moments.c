/* Means and second moments of unsigned 8-bit I/Q, for DC and imbalance estimation */
#include <stddef.h>
#include <stdint.h>

struct moments {
  int64_t i, q, ii, qq, iq;
};

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t *buf = a;
  struct moments m = {0};
  for (size_t k = 0; k < n; k++) {
    int i = buf[2 * k] - 127, q = buf[2 * k + 1] - 127;
    m.i += i;
    m.q += q;
    m.ii += i * i;
    m.qq += q * q;
    m.iq += i * q;
  }
  *(struct moments *)dst = m;
}
