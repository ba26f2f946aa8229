/* Left and right to mid and side, by bumping pointers */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  int16_t *out = dst;
  const int16_t *in = a;
  while (n--) {
    int left = *in++, right = *in++;
    *out++ = (left + right) >> 1;
    *out++ = (left - right) >> 1;
  }
}
