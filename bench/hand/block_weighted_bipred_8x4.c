// Weights tested to fit 16 bits: pmaddwd + packus, or pre-scaled smlal + addhn with no shift.
#define kernel plain
#include "../loops/run-time/block_weighted_bipred_8x4.c"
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

__attribute__((noinline)) void row_simd(uint16_t *frame, int pitch, const int16_t *past,
                                        const int16_t *future, const struct pred_weights *wp, int width) {
  const int shift = wp->shift;
  int left = 0;
  if (width < 16 || pitch < width || shift < 1 || shift > 16)
    return row(frame, pitch, past, future, wp, width);
  const int64_t rounding = (int64_t)wp->bias * (1 << shift) + (1 << (shift - 1));
  const size_t written = 2 * (3 * (size_t)pitch + width), read = 8 * (size_t)width;
  if (!apart(frame, written, past, read) || !apart(frame, written, future, read))
    return row(frame, pitch, past, future, wp, width);
#ifdef __aarch64__
  // Scaled so that the result is the high half of a sum that cannot overflow.
  const int64_t up = 1 << (16 - shift), w0 = wp->past * up, w1 = wp->future * up;
  const int64_t reach = __builtin_llabs(w0) + __builtin_llabs(w1);
  if (reach < 32768 && __builtin_llabs(rounding * up) < 1 << 30) {
    const int16x8_t k0 = vdupq_n_s16(w0), k1 = vdupq_n_s16(w1);
    const int32x4_t round = vdupq_n_s32(rounding * up);
    for (; left + 16 <= width; left += 16, past += 64, future += 64) {
      int16x8x2_t out[4];
#pragma unroll
      for (int j = 0; j < 2; j++) {
        int16x8x4_t ps = vld1q_s16_x4(past + 32 * j), fs = vld1q_s16_x4(future + 32 * j);
#pragma unroll
        for (int y = 0; y < 4; y++) {
          int16x8_t p = ps.val[y], f = fs.val[y];
          int32x4_t lo =
              vmlal_s16(vmull_s16(vget_low_s16(p), vget_low_s16(k0)), vget_low_s16(f), vget_low_s16(k1));
          int32x4_t hi = vmlal_high_s16(vmull_high_s16(p, k0), f, k1);
          __asm__("" : "+w"(lo), "+w"(hi)); // Keeps the rounding in addhn.
          int16x8_t v = vaddhn_high_s32(vaddhn_s32(lo, round), hi, round);
          out[y].val[j] = vminq_s16(vmaxq_s16(v, vdupq_n_s16(0)), vdupq_n_s16(1023));
        }
      }
#pragma unroll
      for (int y = 0; y < 4; y++) {
        int16_t *to = (int16_t *)frame + (size_t)y * pitch + left;
        vst1q_s16(to, out[y].val[0]);
        vst1q_s16(to + 8, out[y].val[1]);
      }
    }
  }
#else
  if (wp->past == (int16_t)wp->past && wp->future == (int16_t)wp->future) {
    const __m256i weights = _mm256_set1_epi32((uint16_t)wp->past | (uint32_t)wp->future << 16);
    const __m256i round = _mm256_set1_epi32(rounding);
    __m256i count = _mm256_set1_epi32(shift);
    __asm__("" : "+x"(count)); // Keeps the one-uop per-lane shift.
    for (; left + 16 <= width; left += 16, past += 64, future += 64) {
      __m256i v[4];
#pragma unroll
      for (int j = 0; j < 4; j++) {
        __m256i p = load(past + 16 * j), f = load(future + 16 * j);
        __m256i lo = _mm256_add_epi32(_mm256_madd_epi16(_mm256_unpacklo_epi16(p, f), weights), round);
        __m256i hi = _mm256_add_epi32(_mm256_madd_epi16(_mm256_unpackhi_epi16(p, f), weights), round);
        v[j] = _mm256_packus_epi32(_mm256_srav_epi32(lo, count), _mm256_srav_epi32(hi, count));
        v[j] = _mm256_min_epu16(v[j], _mm256_set1_epi16(1023));
      }
#pragma unroll
      for (int j = 0; j < 2; j++) {
        uint16_t *to = frame + 2 * j * (size_t)pitch + left;
        store(to, _mm256_permute2x128_si256(v[j], v[j + 2], 0x20));
        store(to + pitch, _mm256_permute2x128_si256(v[j], v[j + 2], 0x31));
      }
    }
  }
#endif
  row(frame + left, pitch, past, future, wp, width - left);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  struct pred_weights wp = {83, 45, 9, 12};
  row_simd(dst, (int)n, a, b, &wp, (int)n);
}
