// Stays interleaved: duplicated real and imaginary parts, two multiplies, then addsub (fcadd).
#define kernel plain
#include "../loops/floats/complex_multiply_float.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>
#endif

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const float *x = a, *y = b;
  float *z = dst;
  for (size_t left = n / 8; left; left--, x += 16, y += 16, z += 16) {
#ifdef __aarch64__
    float32x4x4_t p = vld1q_f32_x4(x), q = vld1q_f32_x4(y);
#pragma unroll
    for (int j = 0; j < 4; j++) {
      float32x4_t by_re = vmulq_f32(vtrn1q_f32(p.val[j], p.val[j]), q.val[j]);
      float32x4_t by_im = vmulq_f32(vtrn2q_f32(p.val[j], p.val[j]), q.val[j]);
      vst1q_f32(z + 4 * j, vcaddq_rot90_f32(by_re, by_im));
    }
#else
#pragma unroll
    for (int j = 0; j < 16; j += 8) {
      __m256 p = _mm256_loadu_ps(x + j), q = _mm256_loadu_ps(y + j);
      __m256 by_re = _mm256_mul_ps(_mm256_moveldup_ps(p), q);
      __m256 by_im = _mm256_mul_ps(_mm256_movehdup_ps(p), _mm256_permute_ps(q, 0xb1));
      _mm256_storeu_ps(z + j, _mm256_addsub_ps(by_re, by_im));
    }
#endif
  }
  plain(z, x, y, n % 8);
}
