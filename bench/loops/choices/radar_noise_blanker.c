/* Zero the 16-bit I/Q samples whose amplitude marks them as impulse noise */
#include <stddef.h>
#include <stdint.h>

struct iq {
  int16_t i, q;
};

static int iabs(int v) { return v < 0 ? -v : v; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const struct iq *rx = a;
  struct iq *clean = dst;
  const int limit = 50000;
  for (size_t k = 0; k < n; k++) {
    if (iabs(rx[k].i) + iabs(rx[k].q) > limit) {
      clean[k].i = 0;
      clean[k].q = 0;
    } else {
      clean[k] = rx[k];
    }
  }
}
