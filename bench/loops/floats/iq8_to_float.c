/* Split unsigned 8-bit I/Q samples into two scaled planes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  float *i_plane = dst, *q_plane = i_plane + n;
  const uint8_t *in = a;
  for (size_t k = 0; k < n; k++) {
    i_plane[k] = (in[2 * k] - 128) * (1.0f / 128);
    q_plane[k] = (in[2 * k + 1] - 128) * (1.0f / 128);
  }
}
