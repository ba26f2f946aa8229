// No conversions: an OR makes each nibble a float (AVX2), or a table gives its top bytes (NEON).
#define kernel plain
#include "../loops/blocks/dequantize_4bit_blocks.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>
#endif

static inline int apart(const void *p, size_t p_bytes, const void *q, size_t q_bytes) {
  return (uintptr_t)p + p_bytes <= (uintptr_t)q || (uintptr_t)q + q_bytes <= (uintptr_t)p;
}

__attribute__((noinline)) void row_simd(const packed_group *groups, float *out, int count) {
  const int total = count / GROUP;
  if (total <= 0 || !apart(out, 4 * (size_t)count, groups, total * sizeof *groups))
    return row(groups, out, count);
  for (const packed_group *end = groups + total; groups != end; groups++, out += GROUP) {
    const float scale = groups->scale;
#ifdef __aarch64__
    // Bytes 3 and 2 of the floats -8 to 7; bytes 1 and 0 are zero.
    const uint8x16_t byte3 = {0xc1, 0xc0, 0xc0, 0xc0, 0xc0, 0xc0, 0xc0, 0xbf,
                              0x00, 0x3f, 0x40, 0x40, 0x40, 0x40, 0x40, 0x40};
    const uint8x16_t byte2 = {0x00, 0xe0, 0xc0, 0xa0, 0x80, 0x40, 0x00, 0x80,
                              0x00, 0x80, 0x00, 0x40, 0x80, 0xa0, 0xc0, 0xe0};
    uint16x8_t zero = vdupq_n_u16(0);
    __asm__("" : "+w"(zero)); // Keeps zip, which runs on every pipe.
    uint8x16_t both = vld1q_u8(groups->nibbles);
#pragma unroll
    for (int j = 0; j < 2; j++) {
      uint8x16_t nibble = j ? both >> 4 : both & 15;
      uint8x16x2_t top = vzipq_u8(vqtbl1q_u8(byte2, nibble), vqtbl1q_u8(byte3, nibble));
#pragma unroll
      for (int k = 0; k < 2; k++) {
        uint16x8x2_t value = vzipq_u16(zero, (uint16x8_t)top.val[k]);
        vst1q_f32(out + 16 * j + 8 * k, (float32x4_t)value.val[0] * scale);
        vst1q_f32(out + 16 * j + 8 * k + 4, (float32x4_t)value.val[1] * scale);
      }
    }
#else
#pragma unroll
    for (int k = 0; k < 16; k += 8) {
      __m256i both = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)(groups->nibbles + k)));
      // The OR sets the exponent and fills the other nibble with ones.
      __m256 lo = (__m256)_mm256_or_si256(both, _mm256_set1_epi32(0x4b0000f0));
      __m256 hi = (__m256)_mm256_or_si256(both, _mm256_set1_epi32(0x4900000f));
      _mm256_storeu_ps(out + k, (lo - (0x1p23f + 248)) * scale);
      _mm256_storeu_ps(out + k + 16, (hi - (0x1p19f + 8.9375f)) * scale);
    }
#endif
  }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  row_simd(a, dst, (int)n);
}
