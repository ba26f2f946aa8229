// Each loop breaks one precondition of field-vectorize, and gets one remark that says which.
// DEFINE: %{build} = %clang -O2 -S %s -o /dev/null -fno-caret-diagnostics -Rpass=recombine -Rpass-missed=recombine -mllvm -recombine-force
// RUN: %{build} --target=x86_64 -march=x86-64-v3 2>&1 | FileCheck %s --implicit-check-not=field-vectorize:
// RUN: %{build} --target=aarch64 2>&1 | FileCheck %s --implicit-check-not=field-vectorize:
// The user's own choices stand, and no remark is printed unasked.
// RUN: for flag in -fno-vectorize -Os -mno-implicit-float -m32 -fsanitize=thread -ffp-model=strict; do \
// RUN:   %{build} --target=x86_64-linux-gnu $flag 2>&1 | not grep 'vectorized this' || exit 1; done
// RUN: for flag in -mbig-endian -mstrict-align; do \
// RUN:   %{build} --target=aarch64 $flag 2>&1 | not grep 'vectorized this' || exit 1; done
// RUN: %clang -O2 --target=x86_64 -S %s -o /dev/null 2>&1 | count 0
typedef unsigned char Byte;
#define PAIR (a[2 * i] * 3 + a[2 * i + 1])
#define LOOP(name, ...) void name(Byte *restrict out, const Byte *a, long n) { \
    for (long i = 0; i < n; i++) { __VA_ARGS__; } }

// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: vectorized this loop
LOOP(for_comparison, out[i] = PAIR)

void asked_for(Byte *restrict out, const Byte *a, long n) {
  // CHECK: :[[@LINE+2]]:{{.*}} field-vectorize: vectorized this loop
#pragma clang loop vectorize(enable)
  for (long i = 0; i < n; i++)
    out[i] = PAIR;
}

void forbidden(Byte *restrict out, const Byte *a, long n) {
  // CHECK: :[[@LINE+2]]:{{.*}} field-vectorize: left this loop alone, since a pragma or a flag
#pragma clang loop vectorize(disable)
  for (long i = 0; i < n; i++)
    out[i] = PAIR;
}

void given_a_width(Byte *restrict out, const Byte *a, long n) {
  // CHECK: :[[@LINE+2]]:{{.*}} field-vectorize: {{.*}} a pragma or a flag
#pragma clang loop vectorize_width(4)
  for (long i = 0; i < n; i++)
    out[i] = PAIR;
}

Byte elsewhere(int);
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} calls a function
LOOP(calls, out[i] = elsewhere(PAIR))
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} volatile
LOOP(is_volatile, ((volatile Byte *)out)[i] = PAIR)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} left in the middle
LOOP(breaks, if (!a[2 * i]) break; out[i] = PAIR)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} stores a pointer
LOOP(stores_pointers, ((const Byte **)out)[i] = a + PAIR)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} does little but store with gaps
LOOP(leaves_gaps, out[4 * i] = 255)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} stores only under a condition
LOOP(skips_stores, if (PAIR > 9) out[i] = 1)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} could be out of bounds
LOOP(skips_loads, out[i] = PAIR > 9 ? a[n + i] : 0)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} stores of two iterations overlap
LOOP(overlaps_itself, *(short *)(out + i) = PAIR)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} what it has just stored
LOOP(reads_its_stores, out[2 * i + 2] = PAIR; out[2 * i + 3] = *(short *)(out + 2 * i) >> 3)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} does not move by a fixed step
LOOP(scatters, out[PAIR] = i)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} does little but look values up
LOOP(looks_up, out[i] = a[a[2 * i]])
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} a pointer in each record
LOOP(loads_pointers, out[i] = ((Byte *const *)a)[i][0] + 1)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} longer than 256 bytes
LOOP(long_record, out[i] = a[n * i] + a[n * i + 256])
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} too little of each record
LOOP(sparse, out[i] = a[32 * i] + a[32 * i + 1])
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} what it has just stored
LOOP(reads_a_little_behind, out[i + 200] = out[i] + PAIR)
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} a wide division
LOOP(divides, out[i] = (1 << 23) / (PAIR + 1))
// CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} is left to LLVM
LOOP(whole_words, ((int *)out)[i] = ((const int *)a)[i] + 1)

void stays_in_place(Byte *out, const Byte *a, long n) {
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} the same place in every iteration
  for (long i = 0; i < n; i++)
    *out += PAIR;
}

void bound_that_moves(Byte *out, const Byte *a, const long *n) {
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} keep the bound in a local variable
  for (long i = 0; i < n[i & 1]; i++)
    out[i] = PAIR;
}

void index_of_any_size(Byte *out, const int *indexes, const Byte *table, long n) {
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} anywhere through an index
  for (long i = 0; i < n; i++) {
    const Byte *a = table + indexes[i];
    out[2 * i] = (a[0] * 3 + a[1] * 5 + a[2] * 7 + a[3] * 9) >> 5, out[2 * i + 1] = i;
  }
}

void lengths_from_a_table(Byte *restrict out, const Byte *a, const int *lengths, long n) {
  // CHECK: :[[@LINE+2]]:{{.*}} field-vectorize: {{.*}} looked up for each run
  for (long row = 0; row < n; row++, out += 64)
    for (long i = 0; i < lengths[row]; i++)
      out[i] = PAIR;
}

void few_iterations(Byte *restrict out, const Byte *a, int n) {
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} fewer than 16 times
  for (int i = 0; i < (n & 15); i++)
    out[i] = PAIR;
}

unsigned seldom_goes_on(const Byte *a, long n) {
  unsigned sum = 0;
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} fewer than 16 times
  for (long i = 0; __builtin_expect_with_probability(i < n, 1, 0.7); i++)
    sum += PAIR;
  return sum;
}

float float_sum(const Byte *a, long n) {
  float sum = 0;
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} another order would change the result
  for (long i = 0; i < n; i++)
    sum += PAIR;
  return sum;
}

unsigned hash(const Byte *a, long n) {
  unsigned sum = 0;
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} needs the result of the one before
  for (long i = 0; i < n; i++)
    sum = sum * 31 + PAIR;
  return sum;
}

void many_pointers(Byte **planes, long n) {
  Byte *p[8];
  for (int k = 0; k < 8; k++)
    p[k] = planes[k];
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} mark them restrict
  for (long i = 0; i < n; i++)
#pragma unroll
    for (int k = 0; k < 8; k++)
      p[k][i]++;
}

void cycle_inside(Byte *restrict out, const Byte *in, long n) {
  // CHECK: :[[@LINE+1]]:{{.*}} field-vectorize: {{.*}} a jump into a cycle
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
