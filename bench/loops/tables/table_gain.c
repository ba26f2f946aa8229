/* Scales three channels by a gain that a table gives for the fourth, without restrict */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *s, const uint16_t *curve, int n) {
  for (int i = 0; i < n; i++, s += 4, d += 4) {
    unsigned key = s[0], gain = curve[key];
    unsigned u = s[1] * gain >> 13, v = s[2] * gain >> 13, w = s[3] * gain >> 13;
    d[0] = key;
    d[1] = u < 255 ? u : 255;
    d[2] = v < 255 ? v : 255;
    d[3] = w < 255 ? w : 255;
  }
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  row(dst, a, b, (int)n);
}
