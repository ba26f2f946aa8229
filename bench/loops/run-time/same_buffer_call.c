/* A row function without restrict, called with its output on top of its input */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, int n) {
  for (int i = 0; i < n; i++, in += 4, out += 4) {
    uint8_t c0 = in[0], c1 = in[1], c2 = in[2], c3 = in[3];
    out[0] = c1, out[1] = c2, out[2] = c0, out[3] = c3;
  }
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  __builtin_memcpy(dst, a, 4 * n);
  row(dst, dst, (int)n);
}
