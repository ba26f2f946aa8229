// Loops that stock LLVM leaves scalar, or that need more than a width.
// RUN: %clang -O2 --target=x86_64 -S %s -o - -Rpass=recombine 2>%t | FileCheck %s
// RUN: grep -c field-vectorize: %t | grep -x 9
// RUN: clang -O2 --target=x86_64 -S %s -o - | FileCheck %s --check-prefix=STOCK
typedef unsigned char Byte;

// STOCK-LABEL: triples:
// STOCK-NOT: xmm
// STOCK: .Lfunc_end0:
// CHECK-LABEL: triples:
// CHECK: pmullw
void triples(Byte *restrict out, const Byte *in, long n) {
  for (long i = 0; i < n; i++)
    for (int c = 0; c < 3; c++)
      out[3 * i + c] = in[4 * i + c] * in[4 * i + 3] >> 8;
}

// CHECK-LABEL: branches:
// CHECK: pcmpgtd
void branches(Byte *restrict out, const short *in, long n) {
  for (long i = 0; i < n; i++) {
    int x = __builtin_abs(in[2 * i]), y = __builtin_abs(in[2 * i + 1]);
    if (y * 256 < x * 106)
      out[i] = 0;
    else if (y * 256 > x * 618)
      out[i] = 2;
    else
      out[i] = (in[2 * i] ^ in[2 * i + 1]) < 0 ? 3 : 1;
  }
}

// CHECK-LABEL: goes_down:
// CHECK: pmaddwd
void goes_down(int *restrict out, const Byte *in, long n) {
  for (long i = 0; i < n; i++)
    out[i] = in[4 * (n - i)] * 300 + in[4 * (n - i) + 1] * 500 + in[4 * (n - i) + 2] * 700 +
             in[4 * (n - i) + 3];
}

// The element before is loaded again, from one byte earlier.
// CHECK-LABEL: filter:
// CHECK-DAG: movdqu (%rsi,[[INDEX:%r.*]]), %xmm
// CHECK-DAG: movdqu 1(%rsi,[[INDEX]]), %xmm
// CHECK: pavgb
void filter(Byte *restrict out, const Byte *in, long n) {
  for (long i = 0; i < n; i++) {
    Byte here = in[i], next = in[i + 1];
    out[2 * i] = here;
    out[2 * i + 1] = (here + next + 1) >> 1;
  }
}

// Here a store may have changed it, or it starts elsewhere, so it stays in a register.
// CHECK-LABEL: may_be_overwritten:
// CHECK: pslldq
void may_be_overwritten(Byte *out, const Byte *in, long n) {
  Byte here = in[0];
  for (long i = 0; i < n; i++) {
    Byte next = in[i + 1];
    out[2 * i] = here;
    out[2 * i + 1] = (here + next + 1) >> 1;
    here = next;
  }
}

// CHECK-LABEL: starts_elsewhere:
// CHECK: pslldq
void starts_elsewhere(Byte *restrict out, const Byte *in, long n) {
  Byte here = in[n];
  for (long i = 0; i < n; i++) {
    Byte next = in[i + 1];
    out[2 * i] = here;
    out[2 * i + 1] = (here + next + 1) >> 1;
    here = next;
  }
}

// CHECK-LABEL: overwritten_before_the_loop:
// CHECK: pslldq
void overwritten_before_the_loop(Byte *restrict out, Byte *in, Byte *mark, long n) {
  Byte here = in[0];
  *mark = 0;
  for (long i = 0; i < n; i++) {
    Byte next = in[i + 1];
    out[2 * i] = here;
    out[2 * i + 1] = (here + next + 1) >> 1;
    here = next;
  }
}

// The tests of two registers are added as bytes, and widened once.
// CHECK-LABEL: counts:
// CHECK: {{p(add|sub)b}}
// CHECK: paddd
unsigned counts(const signed char *in, long n) {
  unsigned dark = 0;
  for (long i = 0; i < n; i++)
    dark += in[4 * i + 1] < 16;
  return dark;
}

// LLVM would separate the fields for its psadbw.
// CHECK-LABEL: distances_of_fields:
// CHECK: pmaxub
// STOCK-LABEL: distances_of_fields:
// STOCK-NOT: pmaxub
unsigned distances_of_fields(const Byte *a, const Byte *b, long n) {
  unsigned sum = 0;
  for (long i = 0; i < n; i++)
    sum += __builtin_abs(a[4 * i] - b[4 * i]) + __builtin_abs(a[4 * i + 2] - b[4 * i + 2]);
  return sum;
}
