// A trusted profile reaches a condition that LLVM would fold into a minimum.
// DEFINE: %{bias} =
// DEFINE: %{generate} = -fprofile-generate
// DEFINE: %{clang} = %clang -O2 -Werror -mllvm -recombine-trust-profile %s
// DEFINE: %{use} = %{clang} %{generate} -o %t && env LLVM_PROFILE_FILE=%t.raw %t %{bias} > %t.before && \
// DEFINE:   llvm-profdata merge %t.raw -o %t.profile && \
// DEFINE:   %{clang} -fprofile-use=%t.profile -Rpass=recombine -o %t 2> %t.remarks && \
// DEFINE:   %t %{bias} | cmp - %t.before
// RUN: %{use} && grep select-branch: %t.remarks
// REDEFINE: %{generate} = -fprofile-instr-generate
// RUN: %{use} && grep select-branch: %t.remarks
// REDEFINE: %{bias} = even
// RUN: %{use} && not grep select-branch: %t.remarks
// RUN: %{clang} -flto=thin -S -o - | not grep recombine.counted
#include <stdio.h>

enum { COUNT = 10000 };

__attribute__((noinline)) long merge(const long *a, const long *b, long n) {
  long i = 0, j = 0, sum = 0;
  for (long k = 0; k < n; k++) {
    long x = a[i], y = b[j];
    sum += x > y ? y : x;
    j += x > y;
    i += x <= y;
  }
  return i + 3 * j + sum;
}

int main(int count, char **arguments) {
  static long a[COUNT], b[COUNT];
  for (long k = 0; k < COUNT; k++)
    a[k] = k, b[k] = k * (count > 1 ? 1 : 200);
  printf("%ld\n", merge(a, b, COUNT));
}
