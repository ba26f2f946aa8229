#define kernel plain
#include "../loops/floats/ambisonic_rotate.c"
#undef kernel
#include "halves.h"
KERNEL {
  const float *s = a;
  float *d = dst;
  size_t i = 0;
  for (; i + 2 <= n; i += 2) {
    __m256 v = _mm256_loadu_ps(s + 4 * i);
    __m256 r = _mm256_add_ps(
        _mm256_mul_ps(v, _mm256_set1_ps(0.8660254f)),
        _mm256_mul_ps(_mm256_permute_ps(v, 0x6C), _mm256_setr_ps(0, .5f, 0, -.5f, 0, .5f, 0, -.5f)));
    _mm256_storeu_ps(d + 4 * i, _mm256_blend_ps(v, r, 0xAA));
  }
  plain(d + 4 * i, s + 4 * i, b, n - i);
}
