// Saturating narrows replace the clamps, and the signed half is made from the sign bit.
#define kernel plain
#include "../loops/fixed-point/float_to_s16_clipped.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>

static inline void store(void *p, __m256i v) { _mm256_storeu_si256(p, v); }
#endif

__attribute__((noinline)) void row_simd(int16_t *pcm, const float *samples, int count, float gain) {
  const float full_scale = gain * 32768.0f;
#ifdef __aarch64__
  // Only the sign bit of each half ever changes, so it is inserted in place.
  float32x4_t half[4] = {vdupq_n_f32(0.5f), vdupq_n_f32(0.5f), vdupq_n_f32(0.5f), vdupq_n_f32(0.5f)};
  const uint32x4_t sign = vdupq_n_u32(0x80000000);
  for (; count >= 32; count -= 32, samples += 32, pcm += 32)
#pragma unroll
    for (int k = 0; k < 32; k += 16) {
      float32x4x4_t x = vld1q_f32_x4(samples + k);
      int32x4_t whole[4];
#pragma unroll
      for (int j = 0; j < 4; j++) {
        float32x4_t v = x.val[j] * full_scale;
        __asm__("bit %0.16b, %1.16b, %2.16b" : "+w"(half[j]) : "w"(v), "w"(sign));
        whole[j] = vcvtq_s32_f32(v + half[j]);
      }
      vst1q_s16(pcm + k, vqmovn_high_s32(vqmovn_s32(whole[0]), whole[1]));
      vst1q_s16(pcm + k + 8, vqmovn_high_s32(vqmovn_s32(whole[2]), whole[3]));
    }
#else
  const __m256i two = (__m256i)_mm256_set1_ps(2.0f), top = (__m256i)_mm256_set1_ps(32767.0f);
  for (; count >= 32; count -= 32, samples += 32, pcm += 32) {
    __m256i whole[4];
#pragma unroll
    for (int j = 0; j < 4; j++) {
      __m256i v = (__m256i)(_mm256_loadu_ps(samples + 8 * j) * full_scale);
      // The bits of 2.0 negate to those of -2.0, and a quarter of that is exact, fused or not.
      __m256 signed_two = (__m256)_mm256_sign_epi32(two, v);
      __m256 capped = (__m256)_mm256_min_epi32(v, top);
      whole[j] = _mm256_cvttps_epi32(_mm256_fmadd_ps(signed_two, _mm256_set1_ps(0.25f), capped));
    }
    store(pcm, _mm256_permute4x64_epi64(_mm256_packs_epi32(whole[0], whole[1]), 0xd8));
    store(pcm + 16, _mm256_permute4x64_epi64(_mm256_packs_epi32(whole[2], whole[3]), 0xd8));
  }
#endif
  row(pcm, samples, count, gain);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  row_simd(dst, a, (int)n, 1.06f);
}
