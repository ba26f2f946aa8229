// One 16-byte load a pixel, transposed for pmaddwd (or byte-split dot products); saturating packs.
#define kernel plain
#include "../loops/blocks/resample_rgba_4tap.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>

static inline void store(void *p, __m256i v) { _mm256_storeu_si256(p, v); }
#endif

static inline int apart(const void *p, size_t p_bytes, const void *q, size_t q_bytes) {
  return (uintptr_t)p + p_bytes <= (uintptr_t)q || (uintptr_t)q + q_bytes <= (uintptr_t)p;
}

__attribute__((noinline)) void row_simd(uint8_t *out, const uint8_t *in, const struct resize_plan *plan,
                                        int width) {
  if (width < 8)
    return row(out, in, plan, width);
  const int16_t *w = plan->weights;
  const uint64_t step = plan->step, count = width;
  if (!apart(out, 4 * count, w, 8 * count) || !apart(out, 4 * count, in, 4 * ((count - 1) * step >> 16) + 16))
    return row(out, in, plan, width);
  // The last group steps back to end at the last pixel; redoing a few is harmless.
  for (size_t x = 0, stop = count - 8;; x = stop) {
    uint64_t where = x * step;
    for (; x <= stop; x += 8) {
#ifdef __aarch64__
      const uint8x16_t by_channel = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
      uint64_t whole = ~(uint64_t)3;
      __asm__("" : "+r"(whole)); // In a register, the mask shares an instruction with the shift.
#pragma unroll
      for (int k = 0; k < 8; k += 4) {
        uint8x16x2_t bytes = vld2q_u8((const uint8_t *)(w + TAPS * (x + k)));
        int32x4_t sum[4];
#define PIXEL(j)                                                                                             \
  do {                                                                                                       \
    uint8x16_t px = vqtbl1q_u8(vld1q_u8(in + (where >> 14 & whole)), by_channel);                            \
    uint32x4_t low = vdotq_laneq_u32(vdupq_n_u32(0), px, bytes.val[0], j);                                   \
    sum[j] = vusdotq_laneq_s32((int32x4_t)(low >> 8), px, (int8x16_t)bytes.val[1], j);                       \
    where += step;                                                                                           \
  } while (0)
        PIXEL(0);
        PIXEL(1);
        PIXEL(2);
        PIXEL(3);
        int16x8_t lo = vqmovn_high_s32(vqmovn_s32(sum[0]), sum[1]);
        int16x8_t hi = vqmovn_high_s32(vqmovn_s32(sum[2]), sum[3]);
        vst1q_u8(out + 4 * (x + k), vqrshrun_high_n_s16(vqrshrun_n_s16(lo, 6), hi, 6));
      }
#else
#define CHANNEL(c) c, -1, c + 4, -1, c + 8, -1, c + 12, -1
      const __m256i by_channel = _mm256_setr_epi8(CHANNEL(0), CHANNEL(1), CHANNEL(2), CHANNEL(3));
      __m256i part[8], sum[4];
#pragma unroll
      for (int j = 0; j < 8; j++, where += step) {
        uint64_t index = where >> 16;
        __asm__("" : "+r"(index), "+r"(where)); // Keeps one add and one shift per pixel.
        __m256i px = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(in + index * 4)));
        __m256i taps = _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)(w + TAPS * (x + j))));
        __asm__("" : "+x"(px)); // Keeps the broadcast in the load.
        part[j] = _mm256_madd_epi16(_mm256_shuffle_epi8(px, by_channel), taps);
      }
#pragma unroll
      for (int j = 0; j < 4; j++) {
        __m256 p = (__m256)part[2 * j], q = (__m256)part[2 * j + 1];
        __m256i front = (__m256i)_mm256_shuffle_ps(p, q, 0x88), back = (__m256i)_mm256_shuffle_ps(p, q, 0xdd);
        __asm__("" : "+x"(front)); // Keeps this from becoming the slower phaddd.
        sum[j] = _mm256_srai_epi32(_mm256_add_epi32(front, back), WEIGHT_BITS - 1);
      }
      const __m256i halve = _mm256_set1_epi16(1 << 14);
      __m256i v = _mm256_packus_epi16(_mm256_mulhrs_epi16(_mm256_packs_epi32(sum[0], sum[1]), halve),
                                      _mm256_mulhrs_epi16(_mm256_packs_epi32(sum[2], sum[3]), halve));
      // Red and green are in the lower lane, blue and alpha in the upper.
      const __m256i zip =
          _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15));
      store(out + 4 * x, _mm256_shuffle_epi8(_mm256_permute4x64_epi64(v, 0xd8), zip));
#endif
    }
    if (x == count)
      break;
  }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  struct resize_plan plan = {b, 0x16a00};
  row_simd(dst, a, &plan, (int)n);
}
