// Whole rows of several blocks go through psadbw (uabd + udot), then one shared reduction tree.
#define kernel plain
#include "../loops/blocks/block_sad_16x8.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>

static inline __m256i load(const void *p) { return _mm256_loadu_si256(p); }
static inline void store(void *p, __m256i v) { _mm256_storeu_si256(p, v); }
#endif

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *cur = a, *ref = (const uint8_t *)b + 3;
  const ptrdiff_t cur_pitch = n + 16, ref_pitch = n + 48;
  uint32_t *costs = dst;
  size_t k = 0;
#ifdef __aarch64__
  for (; k + 4 <= n / 16; k += 4) {
    uint32x4_t sum[4] = {0};
    const uint8_t *from_cur = cur + 16 * k, *from_ref = ref + 16 * k;
#pragma unroll
    for (int y = 0; y < 8; y++, from_cur += cur_pitch, from_ref += ref_pitch) {
      uint8x16x4_t p = vld1q_u8_x4(from_cur), q = vld1q_u8_x4(from_ref);
#pragma unroll
      for (int j = 0; j < 4; j++)
        sum[j] = vdotq_u32(sum[j], vabdq_u8(p.val[j], q.val[j]), vdupq_n_u8(1));
      // Keeps the rows in order; hoisting all the loads would spill.
      __asm__ volatile("" : "+w"(sum[0]), "+w"(sum[1]), "+w"(sum[2]), "+w"(sum[3]));
    }
    vst1q_u32(costs + k, vpaddq_u32(vpaddq_u32(sum[0], sum[1]), vpaddq_u32(sum[2], sum[3])));
  }
#else
  for (; k + 8 <= n / 16; k += 8) {
    __m256i sum[4] = {0};
    const uint8_t *p = cur + 16 * k, *q = ref + 16 * k;
#pragma unroll
    for (int y = 0; y < 8; y++, p += cur_pitch, q += ref_pitch)
#pragma unroll
      for (int j = 0; j < 4; j++)
        sum[j] = _mm256_add_epi32(sum[j], _mm256_sad_epu8(load(p + 32 * j), load(q + 32 * j)));
    __m256i halves =
        _mm256_packus_epi32(_mm256_packus_epi32(sum[0], sum[1]), _mm256_packus_epi32(sum[2], sum[3]));
    __m256i whole = _mm256_madd_epi16(halves, _mm256_set1_epi16(1));
    store(costs + k, _mm256_permutevar8x32_epi32(whole, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
  }
#endif
  for (; k < n / 16; k++)
    costs[k] = block_cost(cur + 16 * k, cur_pitch, ref + 16 * k, ref_pitch);
}
