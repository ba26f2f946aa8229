// Under TypeSanitizer, a load that the source skips is not made.
// REQUIRES: x86-64
// RUN: %clang -O2 -mllvm -recombine-force -fsanitize=type %s -o %t && %t 2>&1 | count 0
// RUN: %clang -O2 -mllvm -recombine-force -c %s -o %t -Rpass=recombine 2>&1 | grep field-vectorize:
#include <stdlib.h>
typedef unsigned short u16;
__attribute__((noinline, weak)) void pick(u16 *restrict d, const u16 *restrict s, long n) {
  for (long i = 0; i < n; i++) { u16 v = s[4*i+3]; if (s[4*i]) v += s[4*i+1]; d[i] = v; }
}
int main(int argc, char **argv) {
  volatile int n = 100;
  u16 *s = malloc(8 * 100), *d = malloc(2 * 100);
  for (int i = 0; i < n; i++) {
    s[4*i] = i & 1; s[4*i+3] = i;
    if (i & 1) s[4*i+1] = 5;
  }
  for (int i = 0; i < n; i += 2) *(_Float16 *)&s[4*i+1] = 1;
  pick(d, s, n);
  return d[1] != 6;
}
