/* Find the strongest bin of a 16-bit complex spectrum */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int16_t *bins = a;
  uint32_t best_power = 0, best_bin = 0;
  for (size_t k = 0; k < n; k++) {
    int32_t re = bins[2 * k], im = bins[2 * k + 1];
    uint32_t power = (uint32_t)(re * re) + (uint32_t)(im * im);
    if (power > best_power) {
      best_power = power;
      best_bin = (uint32_t)k;
    }
  }
  uint32_t *peak = dst;
  peak[0] = best_bin;
  peak[1] = best_power;
}
