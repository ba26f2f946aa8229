/* usage: driver INPUT N LIBRARY...
   Checks that every library's kernel() does what the first one's does, then prints the least
   nanoseconds per element of each. Rounds take turns, so that all see the same machine.

   INPUT is bytes, floats, or a percentage: the share of 64-bit words with the top bit set.
   With a leading "merge", it is the share of steps that a merge takes from the second list. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void (*Loop)(void *, const void *, const void *, size_t);
typedef uint64_t (*Walk)(const void *, const void *, uint64_t, uint64_t);

static const char *input;
static size_t size;
static uint8_t *a, *b, *out;

static int is_walk(void) { return strcmp(input, "bytes") && strcmp(input, "floats"); }

static void call(void *kernel, size_t n) {
  if (is_walk())
    *(uint64_t *)out = ((Walk)kernel)(a, b, n, INT64_MAX);
  else
    ((Loop)kernel)(out, a, b, n);
}

static void fill(size_t n) {
  uint64_t *x = (uint64_t *)a, *y = (uint64_t *)b;
  if (!strncmp(input, "merge", 5)) {
    for (size_t k = 0; k < n + 2; k++)
      *(random() % 100 < atoi(input + 5) ? y++ : x++) = k;
    *x = *y = UINT64_MAX;
  } else if (is_walk()) {
    for (size_t i = 0; i < size / 8; i++) {
      x[i] = random() | (uint64_t)(random() % 100 < atoi(input)) << 63;
      y[i] = random() % 7 + 1;
    }
  } else if (!strcmp(input, "floats")) {
    for (size_t i = 0; i < size / 4; i++)
      ((float *)a)[i] = drand48() * 2 - 1, ((float *)b)[i] = drand48() * 2 - 1;
  } else {
    for (size_t i = 0; i < size / 4; i++)
      ((uint32_t *)a)[i] = mrand48(), ((uint32_t *)b)[i] = mrand48();
  }
}

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}

int main(int argc, char **argv) {
  input = argv[1];
  size_t n = atol(argv[2]);
  int count = argc - 3;
  size = ((is_walk() ? 32 : 16) * (n + 64) + 4095) & -4096;
  /* The odd distances keep the buffers off each other's cache sets. */
  a = aligned_alloc(4096, 4 * size + 16384);
  b = a + size + 1344;
  out = a + 2 * size + 6784;
  uint8_t *expected = a + 3 * size + 8192;
  fill(n);

  void *kernels[count];
  double least[count];
  for (int i = 0; i < count; i++) {
    kernels[i] = dlsym(dlopen(argv[3 + i], RTLD_NOW), "kernel");
    least[i] = 1e30;
    memset(out, 0xAB, size);
    call(kernels[i], n);
    if (i == 0)
      memcpy(expected, out, size);
    else if (memcmp(expected, out, size))
      return fprintf(stderr, "%s gives another result\n", argv[3 + i]), 1;
  }

  int repeats = is_walk() ? 1 : 65536 / n + 1;
  for (int round = n > 100000 ? 4 : is_walk() ? 8 : 40; round--;)
    for (int i = 0; i < count; i++) {
      /* Fresh data, or the branch predictor would learn it. */
      if (is_walk())
        fill(n);
      else
        call(kernels[i], n);
      double start = nanoseconds();
      for (int r = 0; r < repeats; r++)
        call(kernels[i], n);
      double each = (nanoseconds() - start) / repeats / n;
      least[i] = each < least[i] ? each : least[i];
    }
  for (int i = 0; i < count; i++)
    printf("%.5f\n", least[i]);
}
