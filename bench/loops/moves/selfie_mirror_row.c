/* Mirror a row of RGBA pixels left to right and convert it to BGRA */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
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
