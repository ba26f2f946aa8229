/* The luma of 16-bit pixels */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  uint16_t *out = dst;
  const uint16_t *p = a;
  for (; n; n--, p += 4)
    *out++ = (p[0] * 54 + p[1] * 183 + p[2] * 19) >> 8;
}
