/* Grey and alpha pairs, multiplied out */
/* STORES: 1 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  uint8_t *out = dst;
  const uint8_t *p = a;
  for (const uint8_t *end = p + 2 * n; p != end; p += 2)
    *out++ = (p[0] * p[1] + 255) >> 8;
}
