// Loops whose stock code looks slower than it is, unless the trial takes care.
// DEFINE: %{build} = %clang -O2 --target=x86_64-linux-gnu -fwrapv -Rpass-missed=recombine -c %s -o %t.o
// RUN: %{build} -march=x86-64 2>&1 | FileCheck %s --check-prefix=SSE2
// RUN: %{build} -march=znver4 2>&1 | FileCheck %s --check-prefix=AVX512

// In the copy, an undefined operand gets the register of the last iteration's result.
// SSE2: :[[@LINE+1]]:{{.*}} field-load: kept LLVM's own code
void thirds(float *restrict out, const signed char *restrict x, unsigned long n) {
  for (unsigned long i = 0; i < n; i++)
    out[i] = (x[4 * i] / 3) * 0x1p-7f;
}

// LLVM takes the loads' addresses from lanes, so only the stores show a step.
void downwards(signed char *restrict out, const signed char *restrict x,
               const signed char *restrict y) {
  // AVX512: :[[@LINE+1]]:{{.*}} field-vectorize: kept LLVM's own code
  for (unsigned long i = 0; i < 67; i++) {
    int x0 = x[4 * (66 - i) + 3], x1 = x[4 * (67 - i) + 3];
    int y0 = y[4 * (66 - i) + 3], y1 = y[4 * (67 - i) + 3];
    out[i] = (y0 * 20000 + x1 - y1 + x0 * 77 + 128) >> 2;
    out[67 + i] = x0 < y1 ? x0 : y1;
  }
}
