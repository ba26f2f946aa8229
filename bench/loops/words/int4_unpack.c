/* Unpack two 4-bit weights from each byte to int8, removing the zero point */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  int8_t *w = dst;
  const uint8_t *packed = a;
  for (const uint8_t *end = packed + n; packed != end; packed++, w += 2) {
    w[0] = (int8_t)((*packed & 0x0f) - 8);
    w[1] = (int8_t)((*packed >> 4) - 8);
  }
}
