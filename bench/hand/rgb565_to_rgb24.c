// AVX2 shuffles to output order first, then masks and multiplies; NEON uses byte inserts and st3.
#define kernel plain
#include "../loops/records/rgb565_to_rgb24.c"
#undef kernel

#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>

static inline __m256i load(const void *p) { return _mm256_loadu_si256(p); }
static inline void store(void *p, __m256i v) { _mm256_storeu_si256(p, v); }
#endif

#ifndef __aarch64__
// Output byte o as a word of a lane that starts at pixel p. Blue is moved up into the high byte.
#define PICK(o, p) (((o) / 3 - (p)) * 0x0202 + ((o) % 3 == 2 ? 0 : 0x0100))
#define MASK(o, p) (short)((o) % 3 == 0 ? 0xf800 : (o) % 3 == 1 ? 0x07e0 : 0x1f00)
#define SCALE(o, p) ((o) % 3 == 0 ? 0x0108 : (o) % 3 == 1 ? 0x2080 : 0x0840)
#define FOUR(F, o, p) F(o, p), F(o + 1, p), F(o + 2, p), F(o + 3, p)
#define WORDS(F, o, p, q)                                                                                    \
  _mm256_setr_epi16(FOUR(F, o, p), FOUR(F, o + 4, p), FOUR(F, o + 16, q), FOUR(F, o + 20, q))
// Eight output bytes from o and eight from o + 16, out of lanes that start at pixels p and q.
#define EXPAND(v, o, p, q)                                                                                   \
  _mm256_mulhi_epu16(_mm256_shuffle_epi8(v, WORDS(PICK, o, p, q)) & WORDS(MASK, o, p, q),                    \
                     WORDS(SCALE, o, p, q))

static inline __m256i load_twice(const void *p) {
  __m256i v = _mm256_broadcastsi128_si256(_mm_loadu_si128(p));
  __asm__("" : "+x"(v)); // Keeps the broadcast in the load.
  return v;
}
#endif

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint16_t *in = a;
  uint8_t *out = dst;
  for (size_t left = n / 32; left; left--, in += 32, out += 96) {
#ifdef __aarch64__
#pragma unroll
    for (int j = 0; j < 2; j++) {
      uint8x16x2_t px = vld2q_u8((const uint8_t *)(in + 16 * j));
      uint8x16_t low = px.val[0], high = px.val[1];
      uint8x16_t green = vsriq_n_u8(high << 5, low, 3), blue = low << 3;
      uint8x16x3_t rgb = {
          {vsriq_n_u8(high, high, 5), vsriq_n_u8(green, green, 6), vsriq_n_u8(blue, blue, 5)}};
      vst3q_u8(out + 48 * j, rgb);
    }
#else
    __m256i middle = load(in + 8);
    store(out, _mm256_packus_epi16(EXPAND(load_twice(in), 0, 0, 0), EXPAND(load(in), 8, 0, 8)));
    store(out + 32, _mm256_packus_epi16(EXPAND(middle, 32, 8, 16), EXPAND(middle, 40, 8, 16)));
    store(out + 64,
          _mm256_packus_epi16(EXPAND(load(in + 16), 64, 16, 24), EXPAND(load_twice(in + 24), 72, 24, 24)));
#endif
  }
  plain(out, in, b, n % 32);
}
