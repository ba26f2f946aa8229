// LLVM's own loop keeps its lanes of 16 bits, although ours uses the weights too.
// RUN: %clang -O2 --target=aarch64 -mcpu=neoverse-v2 -mllvm -recombine-force -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not='mla z{{[0-9]+}}.s'
// CHECK-DAG: mla v{{[0-9]+}}.8h
// CHECK-DAG: {{mla|mad}} z{{[0-9]+}}.h
void fade(unsigned char *out, const unsigned char *from, const unsigned char *to, int mix, int n) {
  int keep = 128 - mix;
  for (int i = 0; i < n; i++)
    out[i] = (keep * from[i] + mix * to[i] + 64) >> 7;
}
