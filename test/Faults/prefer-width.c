// RUN: %clang -O2 --target=x86_64 -march=x86-64-v3 -mprefer-vector-width=128 -S %s -o - | FileCheck %s --implicit-check-not=ymm
// RUN: %clang -O2 --target=x86_64 -march=znver4 -mprefer-vector-width=256 -S %s -o - | FileCheck %s --implicit-check-not=zmm
// RUN: %clang -O2 --target=x86_64 -march=x86-64-v3 -S %s -o - | grep 'vpmaddwd.*ymm'
// CHECK: mono:
void mono(short *restrict d, const short *restrict s, long n) {
  for (long i = 0; i < n; i++) d[i] = (s[2 * i] + s[2 * i + 1]) >> 1;
}
