/* Brightness of pixels whose size, 3 or 4 bytes, is a parameter */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *s, int pixel_bytes, int n) {
  for (int i = 0; i < n; i++, s += pixel_bytes)
    d[i] = (27 * s[0] + 92 * s[1] + 9 * s[2] + 64) >> 7;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  row(dst, a, 3 + (*(const uint8_t *)b & 1), (int)n);
}
