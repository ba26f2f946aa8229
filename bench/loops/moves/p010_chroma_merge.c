/* Interleave two 10-bit chroma planes into the high-aligned pairs of P010 */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  uint16_t *uv = dst;
  const uint16_t *u = a, *v = b;
  for (size_t x = 0; x < n; x++) {
    uv[2 * x] = (uint16_t)(u[x] << 6);
    uv[2 * x + 1] = (uint16_t)(v[x] << 6);
  }
}
