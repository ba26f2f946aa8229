// Loops that field-vectorize got wrong, or made invalid code of.
// DEFINE: %{run} = -O2 -fverify-intermediate-code -mllvm -recombine-force %s -o %t &&
// RUN: %clang %{run} %t
// RUN: %if x86-64-v3 %{ %clang -march=x86-64-v3 %{run} %t %}
// RUN: %clang --target=aarch64-linux-gnu -static -fuse-ld=lld %{run} qemu-aarch64 %t
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#define APART __attribute__((noinline))
typedef unsigned char Byte;

// In place, each store changes the type of what was read. No iteration may run twice.
APART void convert(float *out, const short *in, long n) {
  for (long i = 0; i < n; i++)
    out[i] = (in[2 * i] + in[2 * i + 1]) * 0.5f;
}

// The sum wraps, so the shifts do not cancel.
APART void wraps(uint64_t *restrict out, uint64_t *restrict kept, const uint64_t *in, const Byte *low, long n) {
  for (long i = 0; i < n; i++) {
    kept[i] = in[i] & 0xFF00FF00FF00FF00;
    out[i] = (kept[i] << 8 | low[i] << 2) >> 4;
  }
}

// The second loops start from what the first ones leave.
void resumes(Byte *restrict out, const Byte *restrict in, Byte *restrict more, size_t n, size_t m) {
  size_t i = 0, j = 0;
  do
    *out++ = (in[i] + in[i + 1] + in[i + 2]) >> 2;
  while ((i += 3) < n);
  do
    more[j] = in[2 * i + 2 * j] + in[2 * i + 2 * j + 1];
  while (++j < m);
}

void steps_by_a_result(Byte *restrict out, const Byte *restrict in, long n, long m, unsigned part) {
  unsigned step = 0, at = 0;
  long i = 0, j = 0;
  do
    step ^= in[3 * i] * 257;
  while (++i < n);
  do {
    out[2 * j] = (at += part) >> 8;
    out[2 * j + 1] = (at += step - part) >> 8;
  } while (++j < m);
}

typedef int Words __attribute__((vector_size(16)));
Words steps_a_vector(Byte *restrict out, const Byte *in, long n, Words at, Words step) {
  for (long i = 0; i < n; i++, at += step)
    out[i] = in[2 * i] + in[2 * i + 1];
  return at;
}

// These two never finished compiling.
void table_of_bits(Byte *restrict out, const Byte *in, long n) {
  const _Bool table __attribute__((ext_vector_type(8))) = {1, 0, 0, 1, 1, 0, 1, 0};
  for (long i = 0; i < n; i++)
    out[i] = table[in[2 * i] & 7] ? in[2 * i + 1] : 7;
}

void shared_logic(uint16_t *restrict out, const uint16_t *in, long n) {
  for (long i = 0; i < n; i++) {
    uint16_t x = in[2 * i], y = in[2 * i + 1];
#pragma unroll
    for (int round = 1; round < 32; round++) {
      uint16_t both = (x & y) ^ 49009 * round;
      x ^= y;
      y = both | (x & 40503 * round);
    }
    out[i] = x;
  }
}

int main(void) {
  enum { N = 33 };
  void *memory = malloc(4 * N);
  for (int i = 0; i < 2 * N; i++)
    ((short *)memory)[i] = i / 2 + 1;
  __asm__ volatile("" ::: "memory");
  convert(memory, memory, N);
  __asm__ volatile("" ::: "memory");
  for (int i = 0; i < N; i++)
    assert(((float *)memory)[i] == i + 1);

  uint64_t out[N], kept[N], in[N] = {0x9E3779B97F4A7C15};
  wraps(out, kept, in, (Byte[N]){0}, N);
  assert(out[0] == 0x00079007F007C000);
}
