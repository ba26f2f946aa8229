/* The two chroma planes of UYVY */
/* STORES: 2 bytes per element */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *u = dst, *v = u + n;
  const uint8_t *in = a;
  for (size_t i = 0; i < n; i++) {
    u[i] = in[4 * i];
    v[i] = in[4 * i + 2];
  }
}
