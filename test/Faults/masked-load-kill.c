// A masked load that LLVM turns into a blend leaves no dangling last use.
// RUN: %clang -O2 --target=x86_64 -march=x86-64-v4 -mllvm -verify-machineinstrs -mllvm -recombine-trust-prices \
// RUN:   -S %s -o - | grep -E 'vpblendm.*\(%%r[a-z0-9]+,'
void f(unsigned *restrict d, unsigned n, int rows) {
  for (int y = 0; y < rows; y++, d++)
    for (unsigned i = 0; i < n; i++) {
      unsigned before = d[(long)(2 * i) - 3], own = d[2 * i + 1];
      d[2 * i] = 128;
      d[2 * i + 1] = before > 65535 ? own : 235;
    }
}
