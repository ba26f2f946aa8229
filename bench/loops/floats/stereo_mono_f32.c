/* Mix 16-bit frames down to one float */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t left, right; } stereo;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  float *out = dst;
  const stereo *in = a;
  for (int i = 0; i < (int)n; i++)
    out[i] = (in[i].left + in[i].right) * (1.0f / 65536);
}
