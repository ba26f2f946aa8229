// A load stays after the store to its field, where one buffer holds several planes.
// REQUIRES: x86-64-v3
// DEFINE: %{run} = -O2 -Rpass=recombine -mllvm -recombine-force %s -o %t 2>&1 | grep ":13:.*field-vectorize:" &&
// RUN: %clang %{run} %t
// RUN: %clang -march=x86-64-v3 %{run} %t
// RUN: %clang --target=aarch64-linux-gnu -static -fuse-ld=lld %{run} qemu-aarch64 %t
#include <stdio.h>
#include <string.h>
typedef unsigned char u8;
/* One buffer: n pairs, and at `plane` bytes on a plane of n pairs. */
__attribute__((noinline)) void f(u8 *p, long plane, long n) {
  u8 *q = p + plane;
  for (long i = 0; i < n; i++) {
    u8 a = p[2 * i + 1];
    p[2 * i] = a + 1;
    q[2 * i] = a;
    q[2 * i + 1] = a ^ 7;
    p[2 * i + 1] = p[2 * i] * 3;
  }
}
int main(void) {
  static u8 b[1024];
  for (int i = 0; i < 1024; i++) b[i] = i * 37 + 11;
  f(b, 512, 256);
  int bad = 0;
  for (int i = 0; i < 256; i++) bad += b[2 * i + 1] != (u8)(b[2 * i] * 3);
  printf("wrong pairs: %d\n", bad);
  return bad != 0;
}
