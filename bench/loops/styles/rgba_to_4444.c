/* Pack pixels into four bits a channel */
/* STORES: 2 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint16_t *out = dst;
  const uint8_t *p = a;
  for (unsigned i = 0; i < (unsigned)n; i++, p += 4)
    out[i] = (p[0] >> 4) << 12 | (p[1] >> 4) << 8 | (p[2] >> 4) << 4 | p[3] >> 4;
}
