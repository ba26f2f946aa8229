// The digit function becomes byte table look-ups that carry the bad-digit flag in a spare bit.
#define kernel plain
#include "../loops/tables/hex_decode_checked.c"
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

#ifdef __aarch64__
// 0x10 plus the value for a digit, and zero for anything else.
static inline uint8x16_t look_up(uint8x16_t ch) {
  const uint8x16_t digits = {16, 17, 18, 19, 20, 21, 22, 23, 24, 25};
  const uint8x16_t letters = {0, 26, 27, 28, 29, 30, 31};
  return vqtbx1q_u8(vqtbl2q_u8((uint8x16x2_t){{digits, letters}}, ch - 0x30), letters, ch - 0x60);
}
#else
#define TABLE(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)

// The value in the low nibble for a digit, and the top bit set for anything else.
static inline __m256i look_up(__m256i ch) {
  const __m256i by_low = TABLE(64, 1, 2, 3, 4, 5, 6, 71, 72, 73, -1, -1, -1, -1, -1, -1);
  const __m256i by_high = TABLE(-1, -1, -1, 0, 73, -1, 73, -1, -1, -1, -1, -1, -1, -1, -1, -1);
  __m256i high = _mm256_and_si256(_mm256_srli_epi16(ch, 4), _mm256_set1_epi8(15));
  return _mm256_adds_epu8(_mm256_shuffle_epi8(by_low, ch), _mm256_shuffle_epi8(by_high, high));
}
#endif

__attribute__((noinline)) void row_simd(uint8_t *data, const unsigned char *text, int bytes,
                                        uint8_t *failed) {
  if (bytes < 32 || !apart(data, bytes, text, 2 * (size_t)bytes))
    return row(data, text, bytes, failed);
#ifdef __aarch64__
  uint8x16_t good = vdupq_n_u8(0x10);
  for (; bytes >= 32; bytes -= 32, text += 64, data += 32) {
    uint8x16x4_t ch = vld1q_u8_x4(text);
#pragma unroll
    for (int j = 0; j < 2; j++) {
      uint8x16_t high = look_up(vuzp1q_u8(ch.val[2 * j], ch.val[2 * j + 1]));
      uint8x16_t low = look_up(vuzp2q_u8(ch.val[2 * j], ch.val[2 * j + 1]));
      good &= high & low;
      vst1q_u8(data + 16 * j, vsliq_n_u8(low, high, 4));
    }
  }
  const int bad = vminvq_u8(good) == 0;
#else
  const __m256i value = TABLE(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  __m256i seen = _mm256_setzero_si256();
  for (; bytes >= 32; bytes -= 32, text += 64, data += 32) {
    __m256i pairs[2];
#pragma unroll
    for (int j = 0; j < 2; j++) {
      __m256i found = look_up(load(text + 32 * j));
      seen |= found;
      pairs[j] = _mm256_maddubs_epi16(_mm256_shuffle_epi8(value, found), _mm256_set1_epi16(0x0110));
    }
    store(data, _mm256_permute4x64_epi64(_mm256_packus_epi16(pairs[0], pairs[1]), 0xd8));
  }
  const int bad = _mm256_movemask_epi8(seen) != 0;
#endif
  row(data, text, bytes, failed);
  *failed |= bad;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  row_simd(dst, a, (int)n, (uint8_t *)dst + n);
}
