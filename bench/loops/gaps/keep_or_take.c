/* Takes a value where a flag byte is set, and keeps the old one elsewhere */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint32_t *d = dst;
  const uint8_t *flag = a;
  const uint32_t *x = b;
  for (size_t i = 0; i < n; i++)
    d[i] = flag[i] & 1 ? x[i] : d[i];
}
