// The matrix is hoisted; AVX2 computes in output order with rotated columns, NEON uses ld3 and st3.
#define kernel plain
#include "../loops/floats/transform_xyz_points.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>
#endif

static inline int apart(const void *p, size_t p_bytes, const void *q, size_t q_bytes) {
  return (uintptr_t)p + p_bytes <= (uintptr_t)q || (uintptr_t)q + q_bytes <= (uintptr_t)p;
}

__attribute__((noinline)) void row_simd(point3 *out, const point3 *in, const float *m, int count) {
  const size_t bytes = 12 * (size_t)count;
  if (count < 8 || !apart(out, bytes, in, bytes) || !apart(out, bytes, m, 48))
    return row(out, in, m, count);
#ifdef __aarch64__
  const float32x4x3_t k = vld1q_f32_x3(m);
  for (; count >= 16; count -= 16, in += 16, out += 16)
#pragma unroll
    for (int j = 0; j < 16; j += 4) {
      float32x4x3_t p = vld3q_f32(&in[j].x), q;
#pragma unroll
      for (int r = 0; r < 3; r++)
        q.val[r] = p.val[0] * k.val[r][0] + p.val[1] * k.val[r][1] + p.val[2] * k.val[r][2] + k.val[r][3];
      vst3q_f32(&out[j].x, q);
    }
#else
  __m256 k[3][4];
#pragma unroll
  for (int v = 0; v < 24; v++)
#pragma unroll
    for (int c = 0; c < 4; c++)
      k[v / 8][c][v % 8] = m[v % 3 * 4 + c];
  const __m256i spread[3] = {_mm256_setr_epi32(0, 0, 0, 3, 3, 3, 6, 6),
                             _mm256_setr_epi32(0, 3, 3, 3, 6, 6, 6, 7),
                             _mm256_setr_epi32(1, 1, 4, 4, 4, 7, 7, 7)};
  for (; count >= 8; count -= 8, in += 8, out += 8)
#pragma unroll
    for (int j = 0; j < 3; j++) {
      __m256 term[3];
#pragma unroll
      for (int c = 0; c < 3; c++) {
        const float *from = (const float *)in + c;
        __m256 window = j == 0 ? _mm256_loadu_ps(from)
                        : j == 2
                            ? _mm256_loadu_ps(from + 14)
                            : _mm256_blend_ps(_mm256_loadu_ps(from + 6), _mm256_loadu_ps(from + 8), 0x80);
        __asm__("" : "+x"(window)); // Keeps one vpermps per operand.
        term[c] = _mm256_permutevar8x32_ps(window, spread[j]) * k[j][c];
      }
      _mm256_storeu_ps((float *)out + 8 * j, term[0] + term[1] + term[2] + k[j][3]);
    }
#endif
  row(out, in, m, count);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  row_simd(dst, a, b, (int)n);
}
