#include <stdlib.h>

static void to_gray(unsigned char *d, const unsigned char *s, long n) {
  for (long i = 0; i < n; i++)
    d[i] = (77 * s[4 * i] + 150 * s[4 * i + 1] + 29 * s[4 * i + 2] + ROUNDING) >> 8;
}

float sum_of_sizes(const float *values, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) {
    if (!(values[i] >= -1 && values[i] <= 1))
      abort();
    sum += values[i];
  }
  return sum;
}

void expect(const char *text, int letter) {
  if (text[0] != letter)
    abort();
}

int is_optimized(void) {
#ifdef __OPTIMIZE__
  return 1;
#else
  return 0;
#endif
}

void spin(volatile long *count) {
  while (1)
    ++*count;
}

void leave(int status) { exit(status); }

/* Stands for a result that the plugin gets wrong: it differs from program to program. */
void own_name(char *d) {
  extern char *program_invocation_short_name;
  for (int i = 0; program_invocation_short_name[i]; i++)
    d[i] = program_invocation_short_name[i];
}

int elsewhere(int);
int calls_elsewhere(int x) { return elsewhere(x); }

int main(void) { return 1; }
