// RUN: %clang -O2 --target=x86_64 -S %s -o /dev/null -Rpass='recombine|loop-vectorize' 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=field-vectorize:
// RUN: %clang -O2 --target=x86_64 -S %s -o /dev/null -mllvm -recombine-force -Rpass=recombine 2>&1 \
// RUN:   | grep -c field-vectorize: | grep -x 3
// RUN: clang -O2 --target=x86_64 -S %s -o /dev/null -Rpass=loop-vectorize 2>&1 | not grep steering.c:20:
// The user's own choices stand, and no remark is printed unasked.
// RUN: %clang -O2 --target=x86_64 -S %s -o /dev/null -fno-vectorize -Rpass='recombine|loop-vectorize' 2>&1 | not grep 'vectorize[d:]'
// RUN: %clang -O2 --target=x86_64 -S %s -o /dev/null 2>&1 | count 0
// RUN: %clang -O2 --target=x86_64 -S %s -o - | FileCheck %s --check-prefix=CODE
// On AArch64 the width stays LLVM's own.
// RUN: %clang -O2 --target=aarch64 -S %s -o /dev/null -Rpass='recombine|loop-unroll' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NEON --implicit-check-not=field-vectorize:
typedef unsigned char Byte;

// NEON: steering.c:[[@LINE+5]]:{{.*}} field-vectorize:
// NEON: steering.c:[[@LINE+4]]:{{.*}} unrolled loop by a factor of 4
// CHECK: steering.c:[[@LINE+3]]:{{.*}} field-vectorize:
// CHECK: steering.c:[[@LINE+2]]:{{.*}} vectorized loop (vectorization width: 16, interleaved count: 1)
void box(Byte *restrict out, const Byte *a, const Byte *b, long n) {
  for (long i = 0; i < n; i++)
    out[i] = (a[2 * i] + a[2 * i + 1] + b[2 * i] + b[2 * i + 1] + 2) >> 2;
}

// Eight registers of words are added as halves, and widened once.
// CODE-LABEL: sum_of_greens:
// CODE-COUNT-7: paddw
// CODE: paddd
// CHECK: steering.c:[[@LINE+4]]:{{.*}} field-vectorize:
// CHECK: steering.c:[[@LINE+3]]:{{.*}} vectorized loop (vectorization width: 4, interleaved count: 8)
unsigned sum_of_greens(const Byte *pixels, long n) {
  unsigned sum = 0;
  for (long i = 0; i < n; i++)
    sum += pixels[4 * i + 1];
  return sum;
}

// A sum whose value has a closed form is carried all the same.
// CHECK: steering.c:[[@LINE+3]]:{{.*}} field-vectorize:
unsigned sum_of_indices(Byte *out, const Byte *a, unsigned long n) {
  unsigned sum = 0;
  for (unsigned long i = 0; i < n; i++)
    sum += i, out[i] = (a[2 * i] * 3 + a[2 * i + 1]) >> 2;
  return sum;
}

unsigned seldom_goes_on(const Byte *a, long n) {
  unsigned sum = 0;
  for (long i = 0; __builtin_expect_with_probability(i < n, 1, 0.7); i++)
    sum += a[2 * i] * 3 + a[2 * i + 1];
  return sum;
}

// No vector adds floats in this order.
float float_sum(const Byte *a, long n) {
  float sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[2 * i] * a[2 * i + 1];
  return sum;
}

void store_with_gaps(Byte *restrict out, const Byte *a, long n) {
  for (long i = 0; i < n; i++)
    out[4 * i] = a[2 * i] + a[2 * i + 1];
}

void carried_through_memory(Byte *a, long n) {
  for (long i = 1; i < n; i++)
    a[2 * i] = a[2 * i - 1] + 1, a[2 * i + 1] = a[2 * i - 2] + 1;
}

void with_pragma(Byte *restrict out, const Byte *a, long n) {
#pragma clang loop vectorize(disable)
  for (long i = 0; i < n; i++)
    out[i] = a[2 * i] + a[2 * i + 1];
}

void few_trips(Byte *restrict out, const Byte *a, int n) {
  for (int i = 0; i < (n & 31); i++)
    out[i] = a[2 * i] + a[2 * i + 1];
}

// Given a cycle with two entries, the vectorizer would write invalid IR.
void cycle_inside(Byte *restrict out, const Byte *in, long n) {
  for (long i = 0; i < n; i++) {
    unsigned a = in[2 * i], b = in[2 * i + 1];
    if (a & 1)
      goto second;
  first:
    if ((a += b + 1) > 300)
      goto done;
  second:
    if ((a += 7) < 280)
      goto first;
  done:
    out[i] = a;
  }
}
