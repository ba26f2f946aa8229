// The layout and the instructions that each kind of loop gets, beside stock LLVM's.
// The proofs take this file too.
// DEFINE: %{flags} = -O2 -ffreestanding -ffp-contract=off -S %s -o -
// DEFINE: %{avx2} = %{flags} --target=x86_64 -march=x86-64-v3
// DEFINE: %{neon} = %{flags} --target=aarch64 -mcpu=neoverse-v2
// RUN: clang %{avx2} | FileCheck %s --check-prefixes=ALL,STOCK
// RUN: %clang %{avx2} | FileCheck %s --check-prefixes=ALL,AVX2
// RUN: %clang %{flags} --target=x86_64 | FileCheck %s --check-prefixes=ALL,SSE2
// RUN: %clang %{flags} --target=x86_64 -march=znver4 | FileCheck %s --check-prefixes=ALL,AVX512
// RUN: clang %{neon} | FileCheck %s --check-prefixes=ALL,STOCK-NEON
// RUN: %clang %{neon} | FileCheck %s --check-prefixes=ALL,NEON
// RUN: %clang %{neon} -fglobal-isel -w -mllvm -recombine-trust-prices | FileCheck %s --check-prefixes=ALL,NEON
#include <stddef.h>
#include <stdint.h>

// Five bytes go straight to the order of the output.
// ALL-LABEL: five_bytes:
// STOCK-NOT: vpmullw
// AVX2: vpmullw
// NEON: tbl
void five_bytes(uint16_t *restrict out, const uint8_t *in, size_t n) {
  for (size_t i = 0; i < n; i++)
    for (int k = 0; k < 4; k++)
      out[4 * i + k] = in[5 * i + k] << 2 | (in[5 * i + 4] >> 2 * k & 3);
}

// Like members stay interleaved, with a constant for each.
// ALL-LABEL: like_members:
// STOCK: vpalignr
// AVX2: vpaddusb
// SSE2: paddusb
// STOCK-NEON: ld3
// NEON: uqadd
void like_members(uint8_t *out, const uint8_t *in, size_t n) {
  const int lift[] = {3, 40, 17};
  for (size_t i = 0; i < n; i++)
    for (int c = 0; c < 3; c++) {
      int v = in[3 * i + c] + lift[c];
      out[3 * i + c] = v > 255 ? 255 : v;
    }
}

// ALL-LABEL: fields_of_a_word:
// STOCK-NOT: vpavgb {{.*}}ymm
// AVX2: vpavgb {{.*}}ymm
// NEON: urhadd {{.*}}16b
void fields_of_a_word(uint32_t *restrict out, const uint32_t *a, const uint32_t *b, size_t n) {
  for (size_t i = 0; i < n; i++) {
    uint32_t word = 0;
    for (int bit = 0; bit < 32; bit += 8)
      word |= ((a[i] >> bit & 255) + (b[i] >> bit & 255) + 1) / 2 << bit;
    out[i] = word;
  }
}

// ALL-LABEL: complex_floats:
// STOCK-NOT: vaddsubps {{.*}}ymm
// AVX2: vaddsubps {{.*}}ymm
void complex_floats(float *restrict z, const float *x, const float *y, size_t n) {
  for (size_t i = 0; i < 2 * n; i += 2) {
    z[i] = x[i] * y[i] - x[i + 1] * y[i + 1];
    z[i + 1] = x[i] * y[i + 1] + x[i + 1] * y[i];
  }
}

// ALL-LABEL: weighted_members:
// STOCK-NOT: vpmaddubsw
// AVX2: vpmaddubsw
// AVX512: vpdpbusd
// NEON: dot
void weighted_members(int *restrict out, const uint8_t *in, size_t n) {
  for (size_t i = 0; i < n; i++)
    out[n - 1 - i] = 38 * in[4 * i] + 75 * in[4 * i + 1] + 15 * in[4 * i + 2];
}

// ALL-LABEL: rounded_fractions:
// STOCK-NOT: vpmulhrsw
// AVX2: vpmulhrsw
// STOCK-NEON-NOT: sqrdmulh
// NEON: sqrdmulh
void rounded_fractions(int16_t *out, const int16_t *a, const int16_t *b, size_t n) {
  for (size_t i = 0; i < n; i++) {
    int v = (a[i] * b[i] + 0x4000) >> 15;
    out[i] = (unsigned)v + 32768 > 65535 ? (v >> 31) ^ 32767 : v;
  }
}

// The weight is tested once, and is then known to keep the sum within 16 bits.
// ALL-LABEL: weight_at_run_time:
// STOCK-NOT: vpmullw
// AVX2: vpmullw
// SSE2: pmullw
void weight_at_run_time(uint8_t *out, const uint8_t *a, const uint8_t *b, int share, size_t n) {
  for (size_t i = 0; i < n; i++)
    out[i] = (a[i] * (256 - share) + b[i] * share + 128) >> 8;
}

// ALL-LABEL: small_table:
// STOCK-NOT: vpshufb
// AVX2: vpshufb
// STOCK-NEON-NOT: tbl
// NEON: tbl
void small_table(char *out, const uint8_t *in, size_t n) {
  for (size_t i = 0; i < n; i++) {
    out[2 * i] = "0123456789abcdef"[in[i] >> 4];
    out[2 * i + 1] = "0123456789abcdef"[in[i] & 15];
  }
}

// The first iteration runs as written, and the others load the value again.
// ALL-LABEL: value_of_the_iteration_before:
// AVX2: vpavgb {{.*}}ymm
void value_of_the_iteration_before(uint8_t *restrict out, const uint8_t *in, size_t n) {
  uint8_t before[3] = {0};
  for (size_t i = 0; i < n; i++)
    for (int c = 0; c < 3; c++) {
      out[3 * i + c] = (before[c] + in[3 * i + c] + 1) >> 1;
      before[c] = in[3 * i + c];
    }
}

// ALL-LABEL: sum_of_one_member:
// STOCK-NOT: vpsadbw
// AVX2: vpsadbw
uint64_t sum_of_one_member(const uint8_t *pixels, size_t n) {
  uint64_t sum = 0;
  for (size_t i = 0; i < n; i++)
    sum += pixels[4 * i + 1];
  return sum;
}

// ALL-LABEL: count_in_bytes:
// STOCK-NOT: vpsadbw
// AVX2: vpcmpeqb
// AVX2: vpsadbw
size_t count_in_bytes(const char *text, size_t n) {
  size_t lines = 0;
  for (size_t i = 0; i < n; i++)
    if (text[i] == '\n')
      lines++;
  return lines;
}
