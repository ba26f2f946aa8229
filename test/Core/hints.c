// A hint on arithmetic reaches the code generator, and only a hint makes a branch.
// DEFINE: %{clang} = %clang -O2 --target=x86_64 -S %s -o /dev/null -Rpass='recombine|loop-vectorize'
// RUN: %{clang} 2>&1 | FileCheck %s --implicit-check-not=select-branch:
// RUN: %{clang} --target=aarch64 -fglobal-isel 2>&1 | FileCheck %s --implicit-check-not=select-branch:
// RUN: %{clang} -Os 2>&1 | FileCheck /dev/null --allow-empty --implicit-check-not=select-branch:
// RUN: %{clang} --target=amdgcn-amd-amdhsa -mcpu=gfx942 -nogpulib 2>&1 | FileCheck /dev/null --allow-empty --implicit-check-not=select-branch:
// RUN: %clang -O2 -S -emit-llvm -flto=thin %s -o - | not grep recombine.hint

// CHECK-DAG: hints.c:[[@LINE+4]]:{{.*}} select-branch:
unsigned long hinted(const unsigned long *a, unsigned long n, unsigned long t) {
  unsigned long i = 0;
  while (n--)
    i += 1 + __builtin_expect(a[i] > t, 0);
  return i;
}

// CHECK-DAG: hints.c:[[@LINE+5]]:{{.*}} select-branch:
unsigned long through_a_variable(const int *a, unsigned long n) {
  unsigned long i = 0;
  while (n--) {
    int rare = a[i] < 0;
    i += 1 + __builtin_expect_with_probability(rare, 1, 0.01);
  }
  return i;
}

unsigned long even_odds(const unsigned long *a, unsigned long n, unsigned long t) {
  unsigned long i = 0;
  while (n--)
    i += 1 + __builtin_expect_with_probability(a[i] > t, 0, 0.5);
  return i;
}

// A hint that leads to no branch must not stand in the vectorizer's way.
// CHECK-DAG: hints.c:[[@LINE+3]]:{{.*}} vectorized loop
int count(const int *a, int n, int t) {
  int total = 0;
  for (int i = 0; i < n; i++)
    total += __builtin_expect(a[i] > t, 0);
  return total;
}
