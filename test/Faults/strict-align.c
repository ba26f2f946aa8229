// With -mstrict-align an ld2 is not replaced by loads that would be split into bytes.
// RUN: %clang -O2 --target=aarch64 -mstrict-align -mllvm -recombine-force -S %s -o - | FileCheck %s --implicit-check-not=ldrb
// CHECK: ld2
unsigned long hash(const unsigned *x, const unsigned *y, unsigned long n) {
  unsigned long h = 0;
  for (unsigned long i = 0; i < n; i++)
    h += (unsigned long)(x[2 * i] + y[2 * i]) * (x[2 * i + 1] + y[2 * i + 1]);
  return h;
}
