/* Inverted CMYK, as Adobe JPEG files hold it, to RGB24 without a colour profile */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t *in = a;
  uint8_t *out = dst;
  while (n--) {
    int k = in[3];
    *out++ = (uint8_t)((in[0] * k + 127) / 255);
    *out++ = (uint8_t)((in[1] * k + 127) / 255);
    *out++ = (uint8_t)((in[2] * k + 127) / 255);
    in += 4;
  }
}
