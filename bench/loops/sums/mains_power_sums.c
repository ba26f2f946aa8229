/* Sums for RMS voltage, RMS current and real power from paired ADC readings */
#include <stddef.h>
#include <stdint.h>

struct mainspwr_reading {
  uint16_t voltage, current;
};

struct mainspwr_totals {
  int64_t vv, ii, vi;
};

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const struct mainspwr_reading *adc = a;
  struct mainspwr_totals sum = {0, 0, 0};
  for (size_t k = 0; k < n; k++) {
    int v = (adc[k].voltage & 0xfff) - 2048;
    int i = (adc[k].current & 0xfff) - 2048;
    sum.vv += v * v;
    sum.ii += i * i;
    sum.vi += v * i;
  }
  *(struct mainspwr_totals *)dst = sum;
}
