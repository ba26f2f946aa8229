// With AVX-512, byte loops that widen nothing are left to LLVM, unless it would keep them scalar.
// RUN: %clang -O2 --target=x86_64 -march=znver4 -S %s -o - | FileCheck %s
// RUN: clang -O2 --target=x86_64 -march=znver4 -S %s -o - | FileCheck %s --check-prefix=STOCK

// CHECK: vpaddw {{.*}}%zmm
// STOCK-NOT: zmm
void stored_before_the_next_load(unsigned char *restrict out, const unsigned char *restrict in, long n) {
  for (long i = 0; i < n; i++, in += 2, out += 2) {
    out[0] = in[0];
    out[1] = in[2] + in[1];
  }
}
