/* Left and right to mid and side, by bumping pointers */
/* STORES: 4 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  int16_t *out = dst;
  const int16_t *in = a;
  while (n--) {
    int left = *in++, right = *in++;
    *out++ = (left + right) >> 1;
    *out++ = (left - right) >> 1;
  }
}
