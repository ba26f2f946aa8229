/* Mirror a row of RGBA pixels left to right and convert it to BGRA */
/* STORES: 4 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *src = (const uint8_t *)a + n * 4;
  uint8_t *out = dst;
  while (n--) {
    src -= 4;
    *out++ = src[2];
    *out++ = src[1];
    *out++ = src[0];
    *out++ = src[3];
  }
}
