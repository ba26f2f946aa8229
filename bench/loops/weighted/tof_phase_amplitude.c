/* I, Q and confidence of a time-of-flight pixel from its four phase samples */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  int16_t i, q;
  uint16_t confidence;
} tofphase_result;

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint16_t *taps = a;
  tofphase_result *out = dst;
  for (size_t px = 0; px < n; px++, taps += 4) {
    int p0 = taps[0] >> 4, p90 = taps[1] >> 4, p180 = taps[2] >> 4, p270 = taps[3] >> 4;
    int i = p0 - p180, q = p270 - p90;
    int confidence = (i < 0 ? -i : i) + (q < 0 ? -q : q);
    if (p0 == 4095 || p90 == 4095 || p180 == 4095 || p270 == 4095)
      confidence = 0;
    out[px] = (tofphase_result){(int16_t)i, (int16_t)q, (uint16_t)confidence};
  }
}
