// With the phase tested to be a byte: first + round((second - first) * phase / 256) in 16 bits.
#define kernel plain
#include "../loops/run-time/lerp_rows_bytes.c"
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

__attribute__((noinline)) void row_simd(uint8_t *out, const uint8_t *first, const uint8_t *second, int bytes,
                                        int phase) {
  ptrdiff_t i = 0;
  if (bytes < 64 || (unsigned)phase > 255 || !apart(out, bytes, first, bytes) ||
      !apart(out, bytes, second, bytes))
    return row(out, first, second, bytes, phase);
#ifdef __aarch64__
  const int16x8_t weight = vdupq_n_s16(phase << 7);
  for (; i + 64 <= bytes; i += 64) {
    uint8x16x4_t p = vld1q_u8_x4(first + i), q = vld1q_u8_x4(second + i);
#pragma unroll
    for (int j = 0; j < 4; j++) {
      int16x8_t lo = (int16x8_t)vsubl_u8(vget_low_u8(q.val[j]), vget_low_u8(p.val[j]));
      int16x8_t hi = (int16x8_t)vsubl_high_u8(q.val[j], p.val[j]);
      uint8x16_t step =
          vuzp1q_u8((uint8x16_t)vqrdmulhq_s16(lo, weight), (uint8x16_t)vqrdmulhq_s16(hi, weight));
      vst1q_u8(out + i + 16 * j, p.val[j] + step);
    }
  }
#else
  if (phase == 128) {
    for (; i + 32 <= bytes; i += 32)
      store(out + i, _mm256_avg_epu8(load(first + i), load(second + i)));
  } else {
    // Starting from the nearer row keeps the weight within a signed byte.
    const uint8_t *near = phase < 128 ? first : second, *far = phase < 128 ? second : first;
    const int weight = phase < 128 ? phase : 256 - phase;
    const __m256i weights = _mm256_set1_epi16(weight << 8 | (uint8_t)-weight);
    const __m256i round = _mm256_set1_epi16(128);
    for (; i + 64 <= bytes; i += 64)
#pragma unroll
      for (int j = 0; j < 64; j += 32) {
        __m256i p = load(near + i + j), q = load(far + i + j);
        __m256i lo = _mm256_mulhrs_epi16(_mm256_maddubs_epi16(_mm256_unpacklo_epi8(p, q), weights), round);
        __m256i hi = _mm256_mulhrs_epi16(_mm256_maddubs_epi16(_mm256_unpackhi_epi8(p, q), weights), round);
        store(out + i + j, _mm256_add_epi8(p, _mm256_packs_epi16(lo, hi)));
      }
  }
#endif
  if (i < bytes)
    row(out + i, first + i, second + i, bytes - i, phase);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *second = b;
  row_simd(dst, a, second, (int)n, second[n] | 1);
}
