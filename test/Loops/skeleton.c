// Runs each loop beside an unoptimized twin: at every length up to beyond two of the longest
// vector iterations, against guard pages at both ends, and at every small overlap.
// DEFINE: %{build} = -O2 -fno-strict-aliasing -Rpass=recombine -mllvm -recombine-force %s -o %t 2>&1 | grep -c 'vectorized this loop' | grep -x 15 &&
// RUN: %clang %{build} %t
// RUN: %if x86-64-v3 %{ %clang -march=x86-64-v3 %{build} %t %}
// RUN: %if znver4 %{ %clang -march=znver4 %{build} %t %}
// RUN: %clang --target=aarch64-linux-gnu -static -fuse-ld=lld %{build} qemu-aarch64 %t
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

typedef uint8_t Byte;
typedef uint64_t Function(Byte *out, const Byte *in, size_t n);
// Each gives the bytes that an iteration writes and reads, and those that the last one reads more.
#define LOOPS(X) \
  X(same_step, 3, 3, 0, for (int c = 0; c < 3; c++) out[3 * i + c] = in[3 * i + c] * (c + 5) >> 3) \
  X(swaps_in_place, 2, 2, 0, Byte x = in[2 * i]; out[2 * i] = in[2 * i + 1]; out[2 * i + 1] = x) \
  X(reads_after_a_store, 2, 2, 0, out[2 * i + 1] = in[2 * i] + 1; out[2 * i] = in[2 * i + 1] ^ 3) \
  X(shrinks, 1, 4, -1, out[i] = (in[4 * i] + 2 * in[4 * i + 1] + in[4 * i + 2]) >> 2) \
  X(grows, 4, 1, 0, for (int c = 0; c < 4; c++) out[4 * i + c] = in[i] >> c) \
  X(goes_down, 2, 2, 0, size_t k = n - 1 - i; out[2 * k] = in[2 * k + 1]; out[2 * k + 1] = in[2 * k] + i) \
  X(mirrors, 2, 2, 0, out[2 * i] = in[2 * (n - 1 - i)]; out[2 * i + 1] = in[2 * (n - 1 - i) + 1] + 1) \
  X(looks_ahead, 1, 1, 2, out[i] = (in[i] + in[i + 1] + in[i + 2]) >> 2) \
  X(carries, 1, 2, 0, out[i] = older; older = old; old = in[2 * i] - in[2 * i + 1]) \
  X(sums, 1, 2, 0, out[i] = in[2 * i]; total += in[2 * i + 1] * 3) \
  X(keeps_the_last, 1, 2, 0, total = in[2 * i] * 5; out[i] = total + in[2 * i + 1]) \
  X(two_planes, 2, 2, 0, out[i] = in[2 * i]; out[n + i] = in[2 * i + 1]) \
  X(leaves_gaps, 4, 3, 0, for (int c = 1; c < 4; c++) out[4 * i + c] = in[3 * i + c - 1] * 3 >> 2) \
  X(checksum, 1, 1, 0, older += old += in[i]) \
  X(keeps_its_order, 1, 4, 0, total = total * 31 + in[4 * i]; \
    out[i] = (3 * in[4 * i] + 5 * in[4 * i + 1] + 7 * in[4 * i + 2] + 9 * in[4 * i + 3]) >> 5)

#define BODY(...) (Byte *out, const Byte *in, size_t n) { \
    uint32_t total = 7; \
    Byte old = 1, older = 2; \
    for (size_t i = 0; i < n; i++) { __VA_ARGS__; } \
    return total + ((uint64_t)old << 32) + ((uint64_t)older << 40); \
  }
#define DEFINE(name, written, read, more, ...) \
  __attribute__((noinline)) uint64_t name BODY(__VA_ARGS__) \
  __attribute__((optnone)) uint64_t plain_##name BODY(__VA_ARGS__)
LOOPS(DEFINE)

enum { PAGE = 4096, LONGEST = 530 };
static Byte *pages[2], start[PAGE], expected[2][PAGE];

__attribute__((optnone)) static int agree(Function *ours, Function *plain, Byte *out, Byte *in, size_t n) {
  uint64_t results[2];
  for (int side = 0; side < 2; side++) {
    memcpy(pages[0], start, PAGE), memcpy(pages[1], start, PAGE);
    results[side] = (side ? ours : plain)(out, in, n);
    if (!side)
      memcpy(expected[0], pages[0], PAGE), memcpy(expected[1], pages[1], PAGE);
  }
  return results[0] == results[1] && !memcmp(expected[0], pages[0], PAGE) && !memcmp(expected[1], pages[1], PAGE);
}

__attribute__((optnone)) static int check(const char *name, Function *ours, Function *plain, int written, int read, int more) {
  int failures = 0;
  for (int n = 0; n <= LONGEST; n++) {
    failures += !agree(ours, plain, pages[0], pages[1], n);
    failures += !agree(ours, plain, pages[0] + PAGE - n * written, pages[1] + PAGE - n * read - more, n);
  }
  for (int distance = -600; distance <= 600; distance++)
    for (int n = 37; n < 400; n += 263)
      failures += !agree(ours, plain, pages[0] + 1024 + distance, pages[0] + 1024, n);
  if (failures)
    printf("%s is wrong %d times\n", name, failures);
  return failures;
}

__attribute__((optnone)) int main(void) {
  Byte *all = mmap(0, 5 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  for (int i = 0; i < 2; i++)
    mprotect(pages[i] = all + (2 * i + 1) * PAGE, PAGE, PROT_READ | PROT_WRITE);
  for (unsigned i = 0; i < PAGE; i++)
    start[i] = i * i * 2654435761u >> 19;
  int failures = 0;
#define RUN(name, written, read, more, ...) failures += check(#name, name, plain_##name, written, read, more);
  LOOPS(RUN)
  return failures != 0;
}
