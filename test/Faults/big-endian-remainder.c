// LLVM selects the short vectors of a vector loop's remainder wrongly on big-endian AArch64.
// DEFINE: %{build} = %clang -O2 -mllvm -recombine-force -Rpass=recombine -c %s -o %t.o
// RUN: %{build} --target=aarch64 2>&1 | grep field-vectorize:
// RUN: %{build} --target=aarch64_be 2>&1 | not grep field-vectorize:
void mix(short *restrict out, const short *restrict in, long n) {
  for (long i = 0; i < n; i++)
    out[i] = (in[2 * i] + in[2 * i + 1]) >> 1;
}
