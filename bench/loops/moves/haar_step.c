/* The sums and differences of neighbouring bytes, in two planes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  int16_t *low = dst, *high = low + n;
  const uint8_t *in = a;
  for (size_t i = 0; i < n; i++) {
    low[i] = in[2 * i] + in[2 * i + 1];
    high[i] = in[2 * i] - in[2 * i + 1];
  }
}
