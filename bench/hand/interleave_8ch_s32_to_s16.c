// The high halves of two planes merge (blend or trn2), then a 4x4 transpose of 32-bit pairs.
#define kernel plain
#include "../loops/records/interleave_8ch_s32_to_s16.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>

static inline __m256i load(const void *p) { return _mm256_loadu_si256(p); }
static inline void store(void *p, __m256i v) { _mm256_storeu_si256(p, v); }
#endif

__attribute__((noinline)) void row_simd(int16_t *out, const int32_t *const *planes, int frames) {
  const int32_t *in[CHANNELS];
  ptrdiff_t i = 0;
#pragma unroll
  for (int ch = 0; ch < CHANNELS; ch++)
    in[ch] = frames > 0 ? planes[ch] : NULL;
#ifdef __aarch64__
  for (; i + 16 <= frames; i += 16, out += 128) {
    uint32x4_t pair[4][4];
#pragma unroll
    for (int c = 0; c < 4; c++) {
      int32x4x4_t even = vld1q_s32_x4(in[2 * c] + i), odd = vld1q_s32_x4(in[2 * c + 1] + i);
#pragma unroll
      for (int j = 0; j < 4; j++)
        pair[j][c] = (uint32x4_t)vtrn2q_s16((int16x8_t)even.val[j], (int16x8_t)odd.val[j]);
    }
#pragma unroll
    for (int j = 0; j < 4; j++) {
      uint32x4x2_t p = vzipq_u32(pair[j][0], pair[j][2]), q = vzipq_u32(pair[j][1], pair[j][3]);
#pragma unroll
      for (int k = 0; k < 2; k++) {
        uint32x4x2_t two = vzipq_u32(p.val[k], q.val[k]);
        __asm__("" : "+w"(two.val[0]), "+w"(two.val[1])); // Keeps zip + stp rather than st2.
        vst1q_s16(out + 32 * j + 16 * k, (int16x8_t)two.val[0]);
        vst1q_s16(out + 32 * j + 16 * k + 8, (int16x8_t)two.val[1]);
      }
    }
  }
#else
  for (; i + 8 <= frames; i += 8, out += 64) {
    __m256i pair[4], frame[4];
#pragma unroll
    for (int c = 0; c < 4; c++)
      pair[c] = _mm256_blend_epi16(_mm256_srli_epi32(load(in[2 * c] + i), 16), load(in[2 * c + 1] + i), 0xaa);
    __m256i p0 = _mm256_unpacklo_epi32(pair[0], pair[1]), p1 = _mm256_unpackhi_epi32(pair[0], pair[1]);
    __m256i q0 = _mm256_unpacklo_epi32(pair[2], pair[3]), q1 = _mm256_unpackhi_epi32(pair[2], pair[3]);
    frame[0] = _mm256_unpacklo_epi64(p0, q0), frame[1] = _mm256_unpackhi_epi64(p0, q0);
    frame[2] = _mm256_unpacklo_epi64(p1, q1), frame[3] = _mm256_unpackhi_epi64(p1, q1);
    // Keeps these shuffles from being merged into more and slower ones.
    __asm__("" : "+x"(frame[0]), "+x"(frame[1]), "+x"(frame[2]), "+x"(frame[3]));
    store(out, _mm256_permute2x128_si256(frame[0], frame[1], 0x20));
    store(out + 16, _mm256_permute2x128_si256(frame[2], frame[3], 0x20));
    store(out + 32, _mm256_permute2x128_si256(frame[0], frame[1], 0x31));
    store(out + 48, _mm256_permute2x128_si256(frame[2], frame[3], 0x31));
  }
#endif
  if (i < frames) {
#pragma unroll
    for (int ch = 0; ch < CHANNELS; ch++)
      in[ch] += i;
    row(out, in, frames - i);
  }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const int32_t *planes[CHANNELS];
  for (size_t k = 0; k < CHANNELS / 2; k++) {
    planes[k] = (const int32_t *)a + k * (n + 16);
    planes[k + CHANNELS / 2] = (const int32_t *)b + k * (n + 16);
  }
  row_simd(dst, planes, (int)n);
}
