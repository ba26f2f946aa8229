/* Exponential average of the power in each bin of a 16-bit complex spectrum */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const int16_t *bins = a;
  const uint32_t *previous = b;
  uint32_t *average = dst;
  for (size_t k = 0; k < n; k++) {
    int32_t re = bins[2 * k], im = bins[2 * k + 1];
    uint32_t power = (uint32_t)(re * re) + (uint32_t)(im * im);
    average[k] = previous[k] - (previous[k] >> 3) + (power >> 3);
  }
}
