// A loop whose stock code looks slower than it is, unless the trial takes care.
// DEFINE: %{build} = %clang -O2 --target=x86_64-linux-gnu -fwrapv -Rpass-missed=recombine -c %s -o %t.o
// RUN: %{build} -march=x86-64 -mllvm -recombine-disable=field-vectorize 2>&1 | FileCheck %s --check-prefix=SSE2

// In the copy, an undefined operand gets the register of the last iteration's result.
// SSE2: :[[@LINE+1]]:{{.*}} field-load: kept LLVM's own code
void thirds(float *restrict out, const signed char *restrict x, unsigned long n) {
  for (unsigned long i = 0; i < n; i++)
    out[i] = (x[4 * i] / 3) * 0x1p-7f;
}
