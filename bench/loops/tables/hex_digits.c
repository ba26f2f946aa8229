/* Bytes to hex digits through a 16-entry table */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = dst;
  const uint8_t *x = a;
  (void)b;
  for (size_t i = 0; i < n; i++) {
    d[2 * i] = "0123456789ABCDEF"[x[i] >> 4];
    d[2 * i + 1] = "0123456789ABCDEF"[x[i] & 15];
  }
}
