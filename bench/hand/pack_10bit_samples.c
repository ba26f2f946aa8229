// A group stays in its 64 bits: a dot product sums the low bits; one shuffle, overlapping stores.
#define kernel plain
#include "../loops/records/pack_10bit_samples.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>

static inline __m256i load(const void *p) { return _mm256_loadu_si256(p); }
#endif

static inline int apart(const void *p, size_t p_bytes, const void *q, size_t q_bytes) {
  return (uintptr_t)p + p_bytes <= (uintptr_t)q || (uintptr_t)q + q_bytes <= (uintptr_t)p;
}

// The five bytes of group g: its high bytes are the odd ones, and its low bits are in byte 0.
#define GROUP(g) 8 * (g) + 1, 8 * (g) + 3, 8 * (g) + 5, 8 * (g) + 7, 8 * (g)

__attribute__((noinline)) void row_simd(uint8_t *out, const uint16_t *samples, int width) {
  if (width < 64 || !apart(out, width / 4 * (size_t)5, samples, 2 * (size_t)width))
    return row(out, samples, width);
#ifdef __aarch64__
  // The first weight is 1 - 64, to cancel the two bits that the shift leaves in byte 0.
  const int8x16_t weights = {-63, 0, 4, 0, 16, 0, 64, 0};
  const uint8x16_t front = {GROUP(0), GROUP(1), GROUP(2)}, back = {GROUP(1), GROUP(2), GROUP(3)};
  for (; width >= 48 + 4; width -= 48, samples += 48, out += 60)
#pragma unroll
    for (int k = 0; k < 2; k++) {
      uint16x8x3_t s = vld1q_u16_x3(samples + 24 * k);
      uint8x16_t v[3];
#pragma unroll
      for (int j = 0; j < 3; j++)
        v[j] = (uint8x16_t)vusmmlaq_s32((int32x4_t)(s.val[j] << 6), (uint8x16_t)(s.val[j] & 3), weights);
      vst1q_u8(out + 30 * k, vqtbl2q_u8((uint8x16x2_t){{v[0], v[1]}}, front));
      vst1q_u8(out + 30 * k + 15, vqtbl2q_u8((uint8x16x2_t){{v[1], v[2]}}, back));
    }
#else
#define LANE GROUP(0), GROUP(1), -1, -1, -1, -1, -1, -1
  for (; width >= 32 + 8; width -= 32, samples += 32, out += 40)
#pragma unroll
    for (int k = 0; k < 2; k++) {
      __m256i s = load(samples + 16 * k);
      __m256i low = _mm256_mullo_epi16(s & _mm256_set1_epi16(3), _mm256_set1_epi64x(0x0040001000040001));
      low = _mm256_sad_epu8(low, _mm256_setzero_si256());
      __m256i v = _mm256_blendv_epi8(_mm256_slli_epi16(s, 6), low, _mm256_set1_epi64x(0xff));
      v = _mm256_shuffle_epi8(v, _mm256_setr_epi8(LANE, LANE));
      _mm_storeu_si128((void *)(out + 20 * k), _mm256_castsi256_si128(v));
      _mm_storeu_si128((void *)(out + 20 * k + 10), _mm256_extracti128_si256(v, 1));
    }
#endif
  row(out, samples, width);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  row_simd(dst, a, (int)n);
}
