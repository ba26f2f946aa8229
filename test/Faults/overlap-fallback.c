// Where planes of one buffer overlap, our checks fail, but LLVM's may pass. So it gets a loop too.
// RUN: %clang -O2 --target=x86_64-linux-gnu -march=znver4 -mllvm -recombine-trust-prices \
// RUN:   -Rpass='recombine|loop-vectorize' -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=field-vectorize:
// CHECK: field-vectorize: vectorized
// CHECK: vectorized loop
void planes(signed char *x, const signed char *y, long n) {
  short *out = (short *)(x - 32);
  for (long i = 0; i < n; i++) {
    out[i] = (y[2 * i] > 0) ^ __builtin_abs(y[2 * i] - x[2 * i]);
    out[n + i] = x[2 * i];
  }
}
