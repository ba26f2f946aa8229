// Interleaved 16-bit lanes: pmulhw + psignw, or smull and smlal chained through a masked low half.
#define kernel plain
#include "../loops/fixed-point/fft_butterfly_q15.c"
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
// Setting or clearing the first product's low half stops any carry from the second one's.
static inline int16x8_t rotate(int16x4_t hr, int16x4_t hi, int16x4_t wr, int16x4_t wi) {
  int32x4_t tr = vmull_s16(hr, wr) | 0xffff, ti = vmull_s16(hr, wi) & ~0xffff;
  return vtrn2q_s16((int16x8_t)vmlsl_s16(tr, hi, wi), (int16x8_t)vmlal_s16(ti, hi, wr));
}
#endif

static inline __attribute__((always_inline)) void sixteen(struct cint16 *restrict out,
                                                          struct cint16 *restrict out_hi,
                                                          const struct cint16 *in, const struct cint16 *in_hi,
                                                          const struct cint16 *twiddle) {
#pragma unroll
  for (int i = 0; i < 16; i += 8) {
#ifdef __aarch64__
    int16x8x2_t h = vld2q_s16(&in_hi[i].re), w = vld2q_s16(&twiddle[i].re);
    int16x8_t t0 = rotate(vget_low_s16(h.val[0]), vget_low_s16(h.val[1]), vget_low_s16(w.val[0]),
                          vget_low_s16(w.val[1]));
    int16x8_t t1 = rotate(vget_high_s16(h.val[0]), vget_high_s16(h.val[1]), vget_high_s16(w.val[0]),
                          vget_high_s16(w.val[1]));
    int16x8_t u0 = vld1q_s16(&in[i].re) >> 1, u1 = vld1q_s16(&in[i + 4].re) >> 1;
    vst1q_s16(&out[i].re, u0 + t0);
    vst1q_s16(&out[i + 4].re, u1 + t1);
    vst1q_s16(&out_hi[i].re, u0 - t0);
    vst1q_s16(&out_hi[i + 4].re, u1 - t1);
#else
#define WORDS(first, second)                                                                                 \
  _mm256_add_epi8(_mm256_set1_epi32(0x01000100 + (first)*0x0202 + (second)*0x02020000),                      \
                  _mm256_broadcastsi128_si256(_mm_setr_epi32(0, 0x04040404, 0x08080808, 0x0c0c0c0c)))
    __m256i h = load(in_hi + i), w = load(twiddle + i);
    __m256i by_re = _mm256_mulhi_epi16(h, _mm256_shuffle_epi8(w, WORDS(0, 0)));
    __m256i by_im =
        _mm256_mulhi_epi16(_mm256_shuffle_epi8(h, WORDS(1, 0)), _mm256_shuffle_epi8(w, WORDS(1, 1)));
    __m256i t = _mm256_add_epi16(by_re, _mm256_sign_epi16(by_im, _mm256_set1_epi32(0x0001ffff)));
    __m256i u = _mm256_srai_epi16(load(in + i), 1);
    store(out + i, _mm256_add_epi16(u, t));
    store(out_hi + i, _mm256_sub_epi16(u, t));
#endif
  }
}

__attribute__((noinline)) void row_simd(struct cint16 *out, const struct cint16 *in,
                                        const struct cint16 *twiddle, int half) {
  const size_t count = half, extra = count % 16;
  if (half < 16 || !apart(out, 8 * count, in, 8 * count) || !apart(out, 8 * count, twiddle, 4 * count))
    return row(out, in, twiddle, half);
  // An overlapping first group takes the odd butterflies; redoing a few is harmless.
  if (extra)
    sixteen(out, out + count, in, in + count, twiddle);
  out += extra, in += extra, twiddle += extra;
  for (size_t left = count / 16; left; left--, out += 16, in += 16, twiddle += 16)
    sixteen(out, out + count, in, in + count, twiddle);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  row_simd(dst, a, b, (int)n);
}
