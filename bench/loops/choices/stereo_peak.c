/* The louder side of each frame */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t left, right; } frame;

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  uint16_t *peak = dst;
  const frame *in = a;
  for (size_t i = 0; i < n; i++) {
    int left = in[i].left < 0 ? -in[i].left : in[i].left;
    int right = in[i].right < 0 ? -in[i].right : in[i].right;
    peak[i] = left > right ? left : right;
  }
}
