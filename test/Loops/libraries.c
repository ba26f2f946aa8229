// Loops as libraries write them, beside stock LLVM's code. The proofs take this file too.
// DEFINE: %{flags} = -O2 -ffreestanding -ffp-contract=off -S %s -o -
// DEFINE: %{avx2} = %{flags} --target=x86_64 -march=x86-64-v3
// DEFINE: %{neon} = %{flags} --target=aarch64 -mcpu=neoverse-n1
// RUN: clang %{avx2} | FileCheck %s --check-prefixes=ALL,STOCK
// RUN: %clang %{avx2} | FileCheck %s --check-prefixes=ALL,AVX2
// RUN: %clang %{avx2} -mllvm -recombine-allow-store-races | FileCheck %s --check-prefixes=ALL,RACES
// RUN: %clang %{flags} --target=x86_64 -march=znver4 | FileCheck %s --check-prefixes=ALL,AVX512
// RUN: %clang %{neon} | FileCheck %s --check-prefixes=ALL,NEON
// RUN: %clang %{neon} -fglobal-isel -w -mllvm -recombine-trust-prices | FileCheck %s --check-prefixes=ALL,NEON
#include <stddef.h>
#include <stdint.h>

// ALL-LABEL: leaves_alpha_alone:
// STOCK-NOT: vpavgb {{.*}}ymm
// AVX2-NOT: vmovdqu %ymm{{.*}}(%rdi
// RACES: vmovdqu %ymm{{.*}}(%rdi
// AVX512: vmovdqu8 {{.*}}(%rdi{{.*}} {%k
void leaves_alpha_alone(uint8_t *restrict out, const uint8_t *a, const uint8_t *b, size_t n) {
  for (size_t i = 0; i < n; i++)
    for (int c = 0; c < 3; c++)
      out[4 * i + c] = (a[4 * i + c] + b[4 * i + c] + 1) >> 1;
}

// Without a mask, nothing says that the record may be written at all.
// ALL-LABEL: skips_records:
// RACES-NOT: vmovdqu %ymm{{.*}}(%rdi
// AVX512: vmovdqu8 {{.*}}(%rdi{{.*}} {%k
void skips_records(uint8_t *restrict out, const uint8_t *in, size_t n) {
  for (size_t i = 0; i < n; i++) {
    uint8_t value = in[2 * i];
    if (in[2 * i + 1] > 127)
      out[2 * i] = value, out[2 * i + 1] = 255;
  }
}

// ALL-LABEL: step_at_run_time:
// STOCK-NOT: vpmaddubsw
// AVX2-DAG: cmp{{[lq]}} $3,
// AVX2-DAG: cmp{{[lq]}} $4,
// AVX2-DAG: vpmaddubsw
void step_at_run_time(uint8_t *out, const uint8_t *in, int step, int n) {
  for (int i = 0; i < n; i++, in += step)
    out[i] = (27 * in[0] + 92 * in[1] + 9 * in[2]) >> 7;
}

struct Job {
  uint8_t *out;
  const uint8_t *in;
  size_t count;
};

// A store could change the job, so that is checked once.
// ALL-LABEL: through_a_struct:
// STOCK-NOT: vpavgb
// AVX2: vpavgb {{.*}}ymm
// NEON: urhadd {{.*}}16b
void through_a_struct(struct Job *job) {
  for (size_t i = 0; i < job->count; i++)
    job->out[i] = (job->in[2 * i] + job->in[2 * i + 1] + 1) >> 1;
}

// Several rows share a register.
// ALL-LABEL: rows_of_a_block:
// STOCK-NOT: vpackuswb {{.*}}ymm
// AVX2: vpackuswb {{.*}}ymm
// NEON: sqxtun2
void rows_of_a_block(uint8_t *block, ptrdiff_t pitch, const int16_t *residual) {
  for (int y = 0; y < 8; y++, block += pitch, residual += 8)
    for (int x = 0; x < 8; x++) {
      int v = block[x] + (residual[x] >> 6);
      block[x] = v < 0 ? 0 : v > 255 ? 255 : v;
    }
}

// The inner loop is part of a record.
// ALL-LABEL: constant_inner_loop:
// STOCK-NOT: vpshufb
// AVX2: vpshufb {{.*}}ymm
// NEON: tbl
void constant_inner_loop(uint8_t *restrict out, const uint8_t *in, size_t n) {
  for (size_t i = 0; i < n; i++, in += 17, out += 32)
    for (int k = 0; k < 16; k++) {
      out[k] = "0123456789abcdef"[in[1 + k] & 15] ^ in[0];
      out[16 + k] = "0123456789abcdef"[in[1 + k] >> 4] ^ in[0];
    }
}

// ALL-LABEL: checksum:
// STOCK-NOT: vpsadbw
// AVX2-DAG: vpsadbw
// AVX2-DAG: vpmaddubsw
// NEON: dot
uint64_t checksum(const uint8_t *in, size_t n) {
  uint32_t low = 1, high = 0;
  for (size_t i = 0; i < n; i++) {
    low += in[i];
    high += low;
  }
  return (uint64_t)high << 32 | low;
}

// The floats are added one by one, in their order.
// ALL-LABEL: ordered_sum:
// STOCK-NOT: vpsadbw {{.*}}ymm
// AVX2: vpsadbw {{.*}}ymm
// AVX2-NOT: vaddps
// AVX2: vaddss
float ordered_sum(const uint8_t *in, size_t n) {
  float sum = 0;
  for (size_t i = 0; i < n; i++) {
    int part = 0;
    for (int k = 0; k < 16; k++)
      part += in[16 * i + k] >> 4;
    sum += part * 0.3f;
  }
  return sum;
}

// LLVM's vector loop is as good, but its check turns away equal pointers.
// ALL-LABEL: called_in_place:
// STOCK-NOT: sete
// AVX2: subq %rdi,
// AVX2-NEXT: sete
void called_in_place(uint8_t *out, const uint8_t *in, size_t n) {
  for (size_t i = 0; i < n; i++)
    out[i] = in[i] ^ 0x55;
}

// LLVM cannot count these iterations.
// ALL-LABEL: while_four_are_left:
// STOCK-NOT: ymm
// AVX2: vpaddb {{.*}}ymm
void while_four_are_left(uint8_t *out, const uint8_t *in, size_t n) {
  for (size_t i = 0; i + 4 <= n; i += 4)
    for (int c = 0; c < 4; c++)
      out[i + c] = in[i + c] + c + 1;
}

typedef struct { float x, y, z; } Point;
static Point scaled(Point p, float by) { return (Point){p.x * by, p.y * by + 1, p.z * by}; }

// The calling convention makes a vector of two of the members.
// ALL-LABEL: struct_by_value:
// STOCK-NOT: vmulps {{.*}}ymm
// AVX2: vmulps {{.*}}ymm
void struct_by_value(Point *out, const Point *in, float by, size_t n) {
  for (size_t i = 0; i < n; i++)
    out[i] = scaled(in[i], by);
}

// Only the lookups are scalar.
// ALL-LABEL: large_table:
// STOCK-NOT: vpmulhuw
// AVX2: vpmulhuw
void large_table(uint8_t *out, const uint8_t *in, const uint16_t *gains, size_t n) {
  for (size_t i = 0; i < n; i++) {
    unsigned gain = gains[in[4 * i + 3]];
    for (int c = 0; c < 4; c++)
      out[4 * i + c] = (in[4 * i + c] * gain >> 16);
  }
}
