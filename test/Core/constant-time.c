// Constant-time code gains no branch, with a profile or without. Only a trusted profile counts.
// DEFINE: %{flags} =
// DEFINE: %{same} = clang -O2 -S %s %{flags} -o - | grep -cP '^\t(j[^m]|b\.|[ct]bn?z)' > %t.stock && \
// DEFINE:   %clang -O2 -S %s %{flags} -o - | grep -cP '^\t(j[^m]|b\.|[ct]bn?z)' > %t.plugin && \
// DEFINE:   test $(cat %t.plugin) -le $(cat %t.stock)
// RUN: %{same}
// REDEFINE: %{flags} = -mllvm -x86-cmov-converter=1 -march=x86-64-v3
// RUN: %{same}
// REDEFINE: %{flags} = --target=aarch64
// RUN: %{same}

// RUN: rm -rf %t.raw && clang -O2 -fprofile-generate=%t.raw %s -o %t && %t
// RUN: llvm-profdata merge %t.raw -o %t.profile
// REDEFINE: %{flags} = -fprofile-use=%t.profile
// RUN: %{same}
// RUN: %clang -O2 -S %s %{flags} -o /dev/null -Rpass=recombine 2>&1 | not grep select-branch:
// RUN: %clang -O2 -S %s %{flags} -o /dev/null -Rpass=recombine -mllvm -recombine-trust-profile 2>&1 \
// RUN:   | grep select-branch:

typedef unsigned long Word;
#define APART __attribute__((noinline))

APART void swap_if(Word *a, Word *b, Word secret, int n) {
  Word mask = -(secret & 1);
  for (int i = 0; i < n; i++) {
    Word differ = (a[i] ^ b[i]) & mask;
    a[i] ^= differ;
    b[i] ^= differ;
  }
}

APART Word select_chain(const Word *table, int n) {
  Word chosen = 0;
  for (int i = 0; i < n; i++) {
    Word x = table[(i + chosen) & 1023], mask = -(Word)(x > 1000);
    chosen = (x & mask) | (chosen & ~mask);
  }
  return chosen;
}

APART int compare(const Word *a, const Word *b, int n) {
  Word less = 0, greater = 0;
  for (int i = 0; i < n; i++) {
    Word open = (less | greater) ^ 1;
    less |= (a[i] < b[i]) & open;
    greater |= (a[i] > b[i]) & open;
  }
  return (int)(greater - less);
}

Word a[1024] = {5000}, b[1024];

int main(void) {
  Word sum = 0;
  for (int round = 0; round < 1000; round++) {
    swap_if(a, b, 0, 1024);
    sum += select_chain(a, 1024) + compare(a, b, 1024);
  }
  return sum == 0;
}
