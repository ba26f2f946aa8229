// Loops that load a bound, a pointer or an index anew, which field-vectorize got wrong or crashed on.
// DEFINE: %{run} = -O2 -fverify-intermediate-code -mllvm -recombine-force -fno-pie -static %s -o %t &&
// RUN: %clang %{run} %t
// RUN: %if x86-64-v3 %{ %clang -march=x86-64-v3 %{run} %t %}
// RUN: %clang --target=aarch64-linux-gnu -fuse-ld=lld %{run} qemu-aarch64 %t
#include <assert.h>
#include <string.h>
#define APART __attribute__((noinline))
typedef unsigned char Byte;

// The check that the index does not wrap needs the count too.
APART void unsigned_index(const unsigned *n, Byte *out, const Byte *in) {
  for (unsigned i = 0; i != *n; i++)
    out[i] = (in[3 * i] + in[3 * i + 1] + in[3 * i + 2]) >> 2;
}

void index_from_two_iterations_ago(Byte *restrict out, const Byte *in, const Byte *table, long n) {
  Byte older = 0, old = 0;
  for (long i = 0; i < n; i++) {
    out[i] = table[older ^ in[i]];
    older = old, old = out[i];
  }
}

// The second loop's index goes on from the first one's.
void resumes(Byte *out, const Byte *in, long n, long m, long step) {
  unsigned j = 0;
  Byte *end = out + 3 * n;
  do
    out[0] = in[2], out[1] = in[1], out[2] = in[0], in += 4, j += step + 20;
  while ((out += 3) < end);
  for (long i = 0; i < m; i++, j += 3)
    out[i] = (in[j + 1] + in[j + 2] + in[j + 3]) >> 2;
}

// By its first bound, it would store below address zero.
APART long lowers_its_bound(const unsigned *n, Byte *out, const Byte *in) {
  unsigned long i = 0;
  for (; i < *n; i++, out -= 4)
    out[0] = in[3 * i], out[1] = in[3 * i + 1], out[2] = in[3 * i + 2], out[3] = 0;
  return i;
}

// It steps over its first bound.
APART long raises_its_bound(const int *n, Byte *out, const Byte *in) {
  int i = 0;
  for (; i != *n; i += 3, in += 4)
    out[i] = in[2], out[i + 1] = in[1], out[i + 2] = in[0];
  return i;
}

// The pointer is null until the first store.
APART void sets_its_pointer(int *const *weight, Byte *copy, Byte *out, const Byte *in, long n) {
  for (long i = 0; i < n; i++) {
    memcpy(copy + 8 * i, in + 8 * i, 8);
    out[i] = in[8 * i] * **weight / (in[8 * i + 1] | 1);
  }
}

static union { Byte bytes[8192]; int words[2048]; int *pointer; } memory;
static Byte source[8192], result[512];

int main(void) {
  Byte *volatile all = memory.bytes, *volatile in = source;
  memory.words[1024] = 100000000;
  assert(lowers_its_bound((unsigned *)all + 1024, all + 4496, in) == 101);

  memory.words[300] = 301;
  source[1602] = 1500 & 255, source[1601] = 1500 >> 8;
  assert(raises_its_bound((int *)all + 300, all, in) == 1500);

  memory.words[0] = 200;
  memset(source, 8, sizeof source);
  unsigned_index((unsigned *)all, result, in);
  assert(result[199] == 6 && result[200] == 0);

  int weight = 9, *address = &weight;
  memcpy(source, &address, 8);
  memory.pointer = 0;
  sets_its_pointer((int **)all, all, result, in, 200);
  assert(result[199] == 8);
}
