/* Expand BGR24 camera pixels to opaque RGBA */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *d = dst;
  const uint8_t *s = a;
  while (n--) {
    *d++ = s[2];
    *d++ = s[1];
    *d++ = s[0];
    *d++ = 0xff;
    s += 3;
  }
}
