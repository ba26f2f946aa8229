/* Per block of 32, the dot product of packed 4-bit weights and signed bytes */
#include <stddef.h>
#include <stdint.h>

struct weights {
  int16_t gain;
  uint8_t packed[16];
};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const struct weights *w = a;
  const int8_t *x = b;
  int32_t *d = dst;
  for (size_t k = 0; k < n / 32; k++, x += 32) {
    int sum = 0;
    for (int j = 0; j < 16; j++)
      sum += (w[k].packed[j] % 16 - 7) * x[j] + (w[k].packed[j] / 16 - 7) * x[16 + j];
    d[k] = sum * w[k].gain;
  }
}
