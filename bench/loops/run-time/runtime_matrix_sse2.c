/* Remixes four byte channels by a signed 4x4 matrix behind a pointer */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t fit(int v) {
  v = v < 0 ? 0 : v;
  return v > 255 ? 255 : v;
}

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *s, const int8_t *k, int n) {
  for (int i = 0; i < n; i++, s += 4, d += 4) {
    int c = s[0], m = s[1], y = s[2], w = s[3];
    int o0 = c * k[0] + m * k[1] + y * k[2] + w * k[3];
    int o1 = c * k[4] + m * k[5] + y * k[6] + w * k[7];
    int o2 = c * k[8] + m * k[9] + y * k[10] + w * k[11];
    int o3 = c * k[12] + m * k[13] + y * k[14] + w * k[15];
    d[0] = fit(o0 >> 5), d[1] = fit(o1 >> 5), d[2] = fit(o2 >> 5), d[3] = fit(o3 >> 5);
  }
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  row(dst, a, b, (int)n);
}
