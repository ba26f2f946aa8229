// Byte shuffles straight to output order, rotated constants, and int to float by a magic exponent.
#define kernel plain
#include "../loops/records/decode_imu_records.c"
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

// Where the high byte of the v-th value lies.
#define AT(v) ((v) / 3 * RECORD_BYTES + 1 + (v) % 3 * 2)

__attribute__((noinline)) void row_simd(float *out, const uint8_t *fifo, const struct calibration *cal,
                                        int records) {
  const size_t written = 12 * (size_t)records;
  if (records < 16 || !apart(out, written, fifo, 7 * (size_t)records) ||
      !apart(out, written, cal, sizeof *cal))
    return row(out, fifo, cal, records);
#ifdef __aarch64__
#define ONE(v, from) AT(v) + 1 - (from), AT(v) - (from)
#define FOUR(v, from) ONE(v, from), ONE(v + 1, from), ONE(v + 2, from), ONE(v + 3, from)
  static const int from[3] = {1, 16, 24};
  const uint8x16_t pick[3] = {
      {FOUR(0, 1), FOUR(4, 1)}, {FOUR(8, 16), FOUR(12, 16)}, {FOUR(16, 24), FOUR(20, 24)}};
  int32x4_t offset[3];
  float32x4_t units[3];
#pragma unroll
  for (int v = 0; v < 12; v++) {
    offset[v / 4][v % 4] = 0x4b400000 - cal->bias[v % 3];
    units[v / 4][v % 4] = cal->units[v % 3];
  }
  for (; records >= 8; records -= 8, fifo += 56, out += 24)
#pragma unroll
    for (int j = 0; j < 3; j++) {
      int16x8_t raw = (int16x8_t)vqtbl2q_u8(vld1q_u8_x2(fifo + from[j]), pick[j]);
      float32x4_t lo = (float32x4_t)vaddw_s16(offset[2 * j % 3], vget_low_s16(raw));
      float32x4_t hi = (float32x4_t)vaddw_high_s16(offset[(2 * j + 1) % 3], raw);
      vst1q_f32(out + 8 * j, (lo - 0x1.8p23f) * units[2 * j % 3]);
      vst1q_f32(out + 8 * j + 4, (hi - 0x1.8p23f) * units[(2 * j + 1) % 3]);
    }
#else
    // Each load is placed so that its upper lane starts at the fifth of its eight values.
#define ONE(v, from) AT(v) + 1 - (from), AT(v) - (from), -1, -1
#define FOUR(v, from) ONE(v, from), ONE(v + 1, from), ONE(v + 2, from), ONE(v + 3, from)
#define PICK(v) _mm256_setr_epi8(FOUR(v, AT(v + 4) - 16), FOUR(v + 4, AT(v + 4)))
  const __m256i pick[3] = {PICK(0), PICK(8), PICK(16)};
  __m256 offset[3], units[3];
#pragma unroll
  for (int v = 0; v < 24; v++) {
    offset[v / 8][v % 8] = 0x808000 + cal->bias[v % 3];
    units[v / 8][v % 8] = cal->units[v % 3];
  }
  // The first load of a group starts before it, except here, where it comes in two pieces.
  __m256i first = _mm256_loadu2_m128i((const void *)(fifo + AT(4)), (const void *)(fifo + 1));
  first = _mm256_blend_epi32(_mm256_slli_si256(first, 17 - AT(4)), first, 0xf0);
  for (; records >= 12; records -= 8, fifo += 56, out += 24) {
#pragma unroll
    for (int j = 0; j < 3; j++) {
      __m256i raw = _mm256_shuffle_epi8(j ? load(fifo + AT(8 * j + 4) - 16) : first, pick[j]);
      __m256 biased = (__m256)_mm256_xor_si256(raw, _mm256_set1_epi32(0x4b008000));
      _mm256_storeu_ps(out + 8 * j, (biased - offset[j]) * units[j]);
    }
    first = load(fifo + 56 + AT(4) - 16);
  }
#endif
  row(out, fifo, cal, records);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  struct calibration cal = {{37, -112, 208}, {0.002391f, 0.002402f, 0.002387f}};
  (void)b;
  row_simd(dst, a, &cal, (int)n);
}
