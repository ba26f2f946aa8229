// With ranges tested, only the product's high half matters; saturating packs, then a byte clamp.
#define kernel plain
#include "../loops/run-time/requantize_s32_to_s8.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>

static inline __m256i load(const void *p) { return _mm256_loadu_si256(p); }
static inline void store(void *p, __m256i v) { _mm256_storeu_si256(p, v); }
#endif

static inline int apart(const void *p, size_t p_bytes, const void *q, size_t q_bytes) {
  return (uintptr_t)p + p_bytes <= (uintptr_t)q || (uintptr_t)q + q_bytes <= (uintptr_t)p;
}

__attribute__((noinline)) void row_simd(const int32_t *acc, int8_t *out, int count,
                                        const struct output_stage *stage) {
  const int32_t multiplier = stage->multiplier, lowest = stage->lowest, highest = stage->highest;
  const int shift = stage->shift;
  if (count < 32 || shift < 2 || shift > 31 || lowest != (int8_t)lowest || highest != (int8_t)highest ||
      !apart(out, count, acc, 4 * (size_t)count))
    return row(acc, out, count, stage);
  // The rounding and the zero point together, in units of 2^32 of the product.
  const int64_t offset = (2 * (int64_t)stage->zero_point + 1) * (1 << (shift - 2));
#ifdef __aarch64__
  const int8x16_t floor = vdupq_n_s8(lowest), ceiling = vdupq_n_s8(highest);
  if (multiplier != INT32_MIN && shift >= 17 && offset >> 15 == (int16_t)(offset >> 15)) {
    // Bits 47 and up are enough. The saturating shift leaves the result in the high byte.
    const int16x8_t add = vdupq_n_s16(offset >> 15), up = vdupq_n_s16(25 - shift);
    for (; count >= 32; count -= 32, acc += 32, out += 32)
#pragma unroll
      for (int k = 0; k < 32; k += 16) {
        int32x4x4_t x = vld1q_s32_x4(acc + k);
        int8x16_t v[2];
#pragma unroll
        for (int j = 0; j < 2; j++) {
          int16x8_t top = vuzp2q_s16((int16x8_t)vqdmulhq_n_s32(x.val[2 * j], multiplier),
                                     (int16x8_t)vqdmulhq_n_s32(x.val[2 * j + 1], multiplier));
          v[j] = (int8x16_t)vqshlq_s16(vhaddq_s16(top, add), up);
        }
        vst1q_s8(out + k, vminq_s8(vmaxq_s8(vuzp2q_s8(v[0], v[1]), floor), ceiling));
      }
  }
#else
  if (offset > -(1 << 30) && offset < 1 << 30) {
    const __m256i factor = _mm256_set1_epi32(multiplier), add = _mm256_set1_epi32(offset);
    const __m256i floor = _mm256_set1_epi8(lowest), ceiling = _mm256_set1_epi8(highest);
    const __m256i in_lane =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11, 12, 14, 13, 15));
    __m256i down = _mm256_set1_epi32(shift - 1);
    __asm__("" : "+x"(down)); // Keeps the one-uop per-lane shift.
    for (; count >= 32; count -= 32, acc += 32, out += 32) {
      __m256i v[4];
#pragma unroll
      for (int j = 0; j < 4; j++) {
        __m256i x = load(acc + 8 * j), moved = (__m256i)_mm256_movehdup_ps((__m256)x);
        __m256 even = (__m256)_mm256_mul_epi32(x, factor), odd = (__m256)_mm256_mul_epi32(moved, factor);
        __m256i high = (__m256i)_mm256_shuffle_ps(even, odd, 0xdd);
        v[j] = _mm256_srav_epi32(_mm256_add_epi32(high, add), down);
      }
      __m256i bytes = _mm256_packs_epi16(_mm256_packs_epi32(v[0], v[1]), _mm256_packs_epi32(v[2], v[3]));
      bytes = _mm256_shuffle_epi8(bytes, in_lane);
      bytes = _mm256_min_epi8(_mm256_max_epi8(bytes, floor), ceiling);
      store(out, _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
    }
  }
#endif
  row(acc, out, count, stage);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  struct output_stage stage = {1187340113, 23, -7, -128, 127};
  (void)b;
  row_simd(a, dst, (int)n, &stage);
}
