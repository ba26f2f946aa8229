/* The four branch metrics of a rate 1/2 code for each pair of soft bits */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t (*soft)[2] = (const uint8_t (*)[2])a;
  uint16_t (*metric)[4] = dst;
  for (size_t t = 0; t < n; t++) {
    unsigned s0 = soft[t][0], s1 = soft[t][1];
    metric[t][0] = (uint16_t)(s0 + s1);
    metric[t][1] = (uint16_t)(s0 + (255 - s1));
    metric[t][2] = (uint16_t)((255 - s0) + s1);
    metric[t][3] = (uint16_t)((255 - s0) + (255 - s1));
  }
}
