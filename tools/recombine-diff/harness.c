/* The program around a timed call.
   usage: PROGRAM CALL RESULT BUFFER...
   If RESULT is "-", prints the least nanoseconds that call number CALL takes. Otherwise makes the
   call once, and writes its value and then all buffers to that file. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

typedef void Call(void **buffers, void *result);
extern Call *const recombine_calls[];

/* A trace of the call ends here. */
__attribute__((noinline)) void recombine_done(void) { __asm__ volatile(""); }

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}

static double least_time(Call *call, void **buffers, void *result) {
  enum { BATCH = 20000, ALL = 2000000 };
  call(buffers, result);
  double least = 1e30, spent = 0;
  for (long repeats = 1, batches = 0; spent < ALL || (batches < 3 && spent < 100 * ALL);) {
    double start = nanoseconds();
    for (long i = 0; i < repeats; i++)
      call(buffers, result);
    double took = nanoseconds() - start;
    spent += took;
    if (took < BATCH) {
      repeats *= 2;
      continue;
    }
    batches++;
    least = took / repeats < least ? took / repeats : least;
  }
  return least;
}

int main(int count, char **arguments) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  void *buffers[count];
  long sizes[count], result = 0;
  for (int i = 3; i < count; i++) {
    /* At the same address in every build, and with nothing mapped nearby. */
    int file = open(arguments[i], O_RDONLY);
    sizes[i] = lseek(file, 0, SEEK_END);
    buffers[i] = mmap((void *)((long)i << 33), sizes[i], PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_FIXED, file, 0);
    if (buffers[i] == MAP_FAILED)
      return perror(arguments[i]), 1;
  }
  Call *call = recombine_calls[atoi(arguments[1])];
  if (arguments[2][0] == '-')
    return printf("\n%f\n", least_time(call, buffers + 3, &result)), 0;

  call(buffers + 3, &result);
  recombine_done();
  FILE *output = fopen(arguments[2], "w");
  if (!output)
    return perror(arguments[2]), 1;
  fwrite(&result, sizeof result, 1, output);
  for (int i = 3; i < count; i++)
    fwrite(buffers[i], 1, sizes[i], output);
  return ferror(output) || fclose(output) ? perror(arguments[2]), 1 : 0;
}
