/* Dims samples in place by a mask, and skips the store where the mask is clear */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *d = __builtin_memcpy(dst, a, n);
  const uint8_t *shade = b;
  for (size_t i = 0; i < n; i++)
    if (shade[i])
      d[i] = d[i] * (256 - shade[i]) >> 8;
}
