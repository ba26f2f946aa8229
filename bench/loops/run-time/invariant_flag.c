/* Splits stereo into mid and side bytes, and a flag tested in the loop says whether to average with what is there */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *mid, uint8_t *side, const uint8_t *s, int fresh, int n) {
  for (int i = 0; i < n; i++) {
    int m = (s[2 * i] + s[2 * i + 1]) >> 1, t = (256 + s[2 * i] - s[2 * i + 1]) >> 1;
    if (fresh) {
      mid[i] = m;
      side[i] = t;
    } else {
      mid[i] = (3 * mid[i] + m) >> 2;
      side[i] = (3 * side[i] + t) >> 2;
    }
  }
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  row(dst, (uint8_t *)dst + n, a, *(const uint8_t *)b | (n > 0), (int)n);
}
