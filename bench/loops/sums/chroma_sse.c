/* Squared error of U and of V between two interleaved chroma planes, for PSNR */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  if (n == 0)
    return;
  const uint8_t *ref = a, *rec = b;
  uint64_t sse_u = 0, sse_v = 0;
  for (size_t i = 0; i < 2 * n; i += 2) {
    int du = ref[i] - rec[i];
    int dv = ref[i + 1] - rec[i + 1];
    sse_u += (unsigned)(du * du);
    sse_v += (unsigned)(dv * dv);
  }
  uint64_t *result = dst;
  result[0] = sse_u;
  result[1] = sse_v;
}
