// Accesses under conditions, and the loops among them that field-vectorize must leave.
// The execution tests run this file too.
// DEFINE: %{remarks} = -O2 -S %s -o /dev/null -Rpass=recombine -mllvm -recombine-force 2>&1
// RUN: %clang --target=x86_64 -march=x86-64-v3 %{remarks} | FileCheck %s --implicit-check-not=field-vectorize:
// RUN: %clang --target=aarch64 %{remarks} | FileCheck %s --implicit-check-not=field-vectorize:
// RUN: %clang -O2 --target=x86_64 -march=x86-64-v3 -S %s -o - | FileCheck %s --check-prefix=CODE
// RUN: clang -O2 --target=x86_64 -march=x86-64-v3 -S %s -o - | FileCheck %s --check-prefix=STOCK
// A sanitizer would report the reads that the source does not make.
// RUN: %clang --target=x86_64-linux-gnu -fsanitize=address %{remarks} | not grep field-vectorize:
typedef unsigned char Byte;
typedef unsigned short Pair __attribute__((aligned(1), may_alias));
// The start of a page whose neighbours are not mapped.
#define PAGE_OF(p) ((Byte *)(p) + 65536 - (unsigned long)(p) % 4096)

// The last word's other fields lie in a guard page, so that iteration stays as it is.
// STOCK-LABEL: fields_after_the_key:
// STOCK-NOT: {{[xy]mm}}
// STOCK: .Lfunc_end0:
// CODE-LABEL: fields_after_the_key:
// CODE: vpcmp
void fields_after_the_key(Byte *restrict out, Byte *restrict buffer, long n) {
  Byte *in = PAGE_OF(buffer) - 2 * n + 1;
  in[2 * n - 2] = 0;
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++)
    out[i] = in[2 * i] > 9 ? in[2 * i + 1] + 3 : 0;
}

// CODE-LABEL: fields_before_the_key:
// CODE: vpcmp
void fields_before_the_key(Byte *restrict out, Byte *restrict buffer, long n) {
  Byte *in = PAGE_OF(buffer) - 1;
  in[1] = 0;
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++)
    out[i] = in[2 * i + 1] > 9 ? in[2 * i] + 3 : 0;
}

// Going down, the last word comes first.
void goes_down_from_the_edge(Byte *restrict out, Byte *restrict buffer, long n) {
  Byte *in = PAGE_OF(buffer) - 2 * n + 1;
  in[2 * n - 2] = 0;
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++)
    out[i] = in[2 * (n - 1 - i)] > 9 ? in[2 * (n - 1 - i) + 1] + 3 : 0;
}

// Nothing says that the other array is there at all.
void reads_elsewhere(Byte *restrict out, const Byte *in, const Byte *other, long n) {
  for (long i = 0; i < n; i++)
    out[i] = in[2 * i] > 9 ? other[2 * i] + 3 : 0;
}

// Nor that the word after the next is.
void reads_too_far_ahead(Byte *restrict out, const Byte *in, long n) {
  for (long i = 0; i < n; i++)
    out[i] = in[2 * i] > 9 ? in[2 * i + 3] + 3 : 0;
}

// Nor that the page between two rows is.
void reads_between_pages(Byte *restrict out, const Byte *in, long n) {
  for (long i = 0; i < n; i++)
    out[i] = in[2 * i] > in[2 * i + 16384] ? in[2 * i + 8192] + 3 : 0;
}

// CODE-LABEL: stores_of_two_sizes:
// CODE: vmovdq{{.*}}%ymm{{.*}}(%rdi
void stores_of_two_sizes(Byte *restrict out, const Byte *restrict in, long n) {
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++) {
    *(Pair *)(out + 4 * i) = in[2 * i] * 77 + in[2 * i + 1];
    out[4 * i + 2] = in[2 * i] ^ 5;
    out[4 * i + 3] = in[2 * i + 1] + 1;
  }
}

void stores_on_both_ways(Byte *restrict out, const Byte *restrict in, long n) {
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++) {
    Byte x = in[2 * i], y = in[2 * i + 1];
    if (x > y)
      *(Pair *)(out + 2 * i) = x * 300 + 1;
    else
      out[2 * i] = y + 1, out[2 * i + 1] = x - y;
  }
}

void one_way_leaves_a_gap(Byte *restrict out, const Byte *restrict in, long n) {
  for (long i = 0; i < n; i++) {
    Byte x = in[2 * i], y = in[2 * i + 1];
    if (x > y)
      *(Pair *)(out + 2 * i) = x * 300 + 1;
    else
      out[2 * i] = y + 1;
  }
}

// The stores can wait for the end of the iteration only if the checks pass.
unsigned may_read_what_it_stored(Byte *out, const Byte *in, const Byte *check, long n) {
  unsigned sum = 0;
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++) {
    Byte x = in[2 * i], y = in[2 * i + 1];
    if (x > y)
      *(Pair *)(out + 2 * i) = x * 300 + 1;
    else
      out[2 * i + 1] = x - y, out[2 * i] = y + 1;
    sum += check[2 * i];
  }
  return sum;
}

// The counts of two registers are added as bytes.
// CODE-LABEL: counts_in_branches:
// CODE: {{vp(add|sub)b}}
unsigned long counts_in_branches(const Byte *in, long n) {
  unsigned long full = 0, empty = 0;
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++)
    switch (in[4 * i + 3]) {
    case 255:
      full++;
      break;
    case 0:
      empty++;
    }
  return full << 20 | empty;
}

// The source lies in or near the planes, so the checks that are left must hold.
void planes_of_one_buffer(Byte *buffer, unsigned char distance, long n) {
  const Byte *in = buffer + 4 * distance;
  Byte *first = buffer + 256, *second = first + 2 * n;
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++) {
    first[2 * i] = in[4 * i] + 1;
    first[2 * i + 1] = in[4 * i + 2];
    second[2 * i] = in[4 * i + 1];
    second[2 * i + 1] = in[4 * i + 3] + 1;
  }
}

// A store may change the weights, so they are loaded in the loop.
__attribute__((noinline)) void weights_in_memory(Byte *out, const Byte *in, const Byte *weights, long n) {
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++)
    out[i] = (in[2 * i] * weights[0] + in[2 * i + 1] * weights[1]) >> 8;
}

void weights_among_the_results(Byte *out, const Byte *in, unsigned char distance, long n) {
  weights_in_memory(out, in, out + distance, n);
}

// The sample kept from the iteration before is stored ahead of the next one's load.
void stored_before_the_next_load(short *restrict out, const short *restrict in, long n) {
  // CHECK: conditions.c:[[@LINE+1]]:{{.*}} field-vectorize:
  for (long i = 0; i < n; i++, in += 2, out += 2) {
    out[0] = in[0];
    out[1] = in[2] + in[1];
  }
}
