// What LLVM selects as one instruction stays so, with the trial and by the rules' own prices.
// DEFINE: %{clang} = %clang -O2 --target=x86_64-linux-gnu -ffreestanding -march=x86-64-v3 -S %s -o - -mllvm -recombine-disable=field-vectorize
// RUN: %{clang} | FileCheck %s --check-prefixes=CHECK,AVX2
// RUN: %{clang} -mllvm -recombine-trust-prices | FileCheck %s --check-prefixes=CHECK,AVX2
// RUN: %{clang} -O3 -march=znver4 -mllvm -recombine-trust-prices | FileCheck %s --check-prefixes=CHECK,AVX512
// RUN: %{clang} -march=x86-64 -mllvm -recombine-trust-prices | FileCheck %s --check-prefixes=SSE2

// CHECK-LABEL: sad8x8:
// CHECK-COUNT-8: psadbw
// SSE2-LABEL: sad8x8:
// SSE2-COUNT-8: psadbw
int sad8x8(const unsigned char *p, long a, const unsigned char *q, long b) {
  int s = 0;
  for (int y = 0; y < 8; y++, p += a, q += b)
    for (int x = 0; x < 8; x++) s += __builtin_abs(p[x] - q[x]);
  return s;
}

// CHECK-LABEL: dc16x16:
// CHECK-COUNT-4: psadbw
int dc16x16(const unsigned char *p, long a) {
  int s = 0;
  for (int y = 0; y < 16; y++, p += a)
    for (int x = 0; x < 16; x++) s += p[x];
  return s;
}

// CHECK-LABEL: saturated_pairs:
// CHECK: vpmaddubsw
void saturated_pairs(short *restrict d, const unsigned char *a, const signed char *b) {
  for (int i = 0; i < 1024; i++) {
    int v = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
    d[i] = v < -32768 ? -32768 : v > 32767 ? 32767 : v;
  }
}

// CHECK-LABEL: pair_sums:
// AVX2: vphaddw
void pair_sums(short *restrict d, const short *a) {
  for (int i = 0; i < 1024; i++) d[i] = a[2 * i] + a[2 * i + 1];
}

// CHECK-LABEL: zero_point_dot:
// AVX2-NOT: vpmulld
// AVX2: vpmaddwd
int zero_point_dot(const unsigned char *x, const signed char *w) {
  int sum = 0;
  for (int i = 0; i < 1024; i++) sum += (x[i] - 128) * w[i];
  return sum;
}

// CHECK-LABEL: repeat_sample:
// AVX2-NOT: vpshufb
// AVX2: vpunpck
void repeat_sample(short *restrict d, const short *s) {
  for (int i = 0; i < 1024; i++) d[2 * i] = d[2 * i + 1] = s[i];
}

// CHECK-LABEL: clamp_to_bytes:
// AVX512-NOT: vpminsd
// AVX512: vpmovusdb
void clamp_to_bytes(unsigned char *restrict d, const int *a) {
  for (int i = 0; i < 1024; i++) d[i] = a[i] < 0 ? 0 : a[i] > 255 ? 255 : a[i];
}

// CHECK-LABEL: high_products:
// AVX512-NOT: vpmaddwd
// AVX512: vpmulhw
void high_products(short *restrict d, const short *a, const short *b) {
  for (int i = 0; i < 1024; i++)
    d[i] = (a[2 * i] * b[2 * i] >> 16) - (a[2 * i + 1] * b[2 * i + 1] >> 16);
}

// CHECK-LABEL: pair_means:
// AVX512-NOT: vpdpbusd
// AVX512: vpavgb
void pair_means(unsigned char *restrict d, const unsigned char *a) {
  for (int i = 0; i < 1024; i++) {
    d[2 * i] = (a[4 * i] + a[4 * i + 1] + 1) >> 1;
    d[2 * i + 1] = (a[4 * i + 2] + a[4 * i + 3] + 1) >> 1;
  }
}

typedef float Floats __attribute__((vector_size(16)));

// CHECK-LABEL: low_lane:
// CHECK: vfmadd213ss
Floats low_lane(Floats a, Floats b, Floats c) {
  a[0] = __builtin_fmaf(a[0], b[0], c[0]);
  return a;
}
