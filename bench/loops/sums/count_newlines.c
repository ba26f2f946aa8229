/* Number of line feeds in a text, as a size_t */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *x = a;
  size_t lines = 0;
  (void)b;
  for (size_t i = 0; i < n; i++)
    lines += x[i] == 10;
  *(size_t *)dst = lines;
}
