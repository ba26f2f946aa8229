// Pairwise byte sums, then pmaddwd on (b - r, b - g), or byte multiplies and a halving subtract.
#define kernel plain
#include "../loops/blocks/rgba_to_chroma420.c"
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

#ifdef __aarch64__
static inline uint8x8_t average(uint8x16_t upper, uint8x16_t lower) {
  return vrshrn_n_u16(vpadalq_u8(vpaddlq_u8(upper), lower), 2);
}

// ((225 * own - kp * p - kq * q + 256) >> 9) + 128 is the high byte of this plus 0x8080.
static inline uint16x8_t half_sum(uint8x8_t own, uint8x8_t p, int kp, uint8x8_t q, int kq) {
  return vhsubq_u16(vmull_u8(own, vdup_n_u8(225)), vmlal_u8(vmull_u8(p, vdup_n_u8(kp)), q, vdup_n_u8(kq)));
}
#else
#define TABLE(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)

// The averages b, r, b, g of four chroma samples, as words.
static inline __m256i average(const uint8_t *upper, const uint8_t *lower) {
  const __m256i pairs = TABLE(2, 6, 0, 4, 2, 6, 1, 5, 10, 14, 8, 12, 10, 14, 9, 13);
  __m256i p = _mm256_maddubs_epi16(_mm256_shuffle_epi8(load(upper), pairs), _mm256_set1_epi8(1));
  __m256i q = _mm256_maddubs_epi16(_mm256_shuffle_epi8(load(lower), pairs), _mm256_set1_epi8(1));
  return _mm256_mulhrs_epi16(_mm256_add_epi16(p, q), _mm256_set1_epi16(1 << 13));
}

static inline __m256i two_words(int first, int second) {
  return _mm256_set1_epi32((uint16_t)first | (uint32_t)second << 16);
}
#endif

__attribute__((noinline)) void row_simd(const uint8_t *upper, const uint8_t *lower, uint8_t *cb, uint8_t *cr,
                                        int chroma_width) {
  const size_t count = chroma_width;
  if (chroma_width <= 16 || !apart(cb, count, cr, count) || !apart(cb, count, upper, 8 * count) ||
      !apart(cb, count, lower, 8 * count) || !apart(cr, count, upper, 8 * count) ||
      !apart(cr, count, lower, 8 * count))
    return row(upper, lower, cb, cr, chroma_width);
  // The last alpha byte may not be read, so the last group steps back to end one sample early.
  for (size_t i = 0, stop = count - 17;; i = stop) {
    for (; i <= stop; i += 16) {
#ifdef __aarch64__
      uint16x8_t u[2], v[2];
#pragma unroll
      for (int j = 0; j < 2; j++) {
        uint8x16x4_t p = vld4q_u8(upper + 8 * i + 64 * j), q = vld4q_u8(lower + 8 * i + 64 * j);
        uint8x8_t r = average(p.val[0], q.val[0]), g = average(p.val[1], q.val[1]);
        uint8x8_t b = average(p.val[2], q.val[2]);
        u[j] = half_sum(b, r, 52, g, 173);
        v[j] = half_sum(r, g, 204, b, 21);
      }
      const uint16x8_t offset = vdupq_n_u16(0x8080);
      vst1q_u8(cb + i, vaddhn_high_u16(vaddhn_u16(u[0], offset), u[1], offset));
      vst1q_u8(cr + i, vaddhn_high_u16(vaddhn_u16(v[0], offset), v[1], offset));
#else
      __m256i uv[2];
#pragma unroll
      for (int j = 0; j < 2; j++) {
        const uint8_t *p = upper + 8 * i + 64 * j, *q = lower + 8 * i + 64 * j;
        __m256i brbg = _mm256_packus_epi16(average(p, q), average(p + 32, q + 32));
        // Scaled by 64 and then 4, so that each high word is the sum >> 8.
        __m256i diff = _mm256_maddubs_epi16(brbg, _mm256_set1_epi16(-64 * 256 + 64));
        __m256i u = _mm256_madd_epi16(diff, two_words(4 * 52, 4 * 173));
        __m256i v = _mm256_madd_epi16(diff, two_words(4 * -225, 4 * 204));
        uv[j] = _mm256_mulhrs_epi16(_mm256_blend_epi16(_mm256_srli_epi32(u, 16), v, 0xaa),
                                    _mm256_set1_epi16(1 << 14));
      }
      __m256i bytes = _mm256_permutevar8x32_epi32(_mm256_packs_epi16(uv[0], uv[1]),
                                                  _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
      bytes = _mm256_shuffle_epi8(bytes, TABLE(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15));
      bytes = _mm256_permute4x64_epi64(bytes ^ _mm256_set1_epi8(-128), 0xd8);
      _mm256_storeu2_m128i((void *)(cr + i), (void *)(cb + i), bytes);
#endif
    }
    if (i == count - 1)
      break;
  }
  row(upper + 8 * (count - 1), lower + 8 * (count - 1), cb + count - 1, cr + count - 1, 1);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  uint8_t *planes = dst;
  row_simd(a, b, planes, planes + n, (int)n);
}
