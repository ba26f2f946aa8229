/* One function for each of three families, and a main() that prints their results. */
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Words __attribute__((vector_size(16)));

__attribute__((noinline)) void gray(uint8_t *__restrict out, const uint8_t *__restrict in, size_t n) {
  for (size_t i = 0; i < n; i++)
    out[i] = (77 * in[4 * i] + 150 * in[4 * i + 1] + 29 * in[4 * i + 2] + 128) >> 8;
}

__attribute__((noinline)) uint32_t blend(Words mask, Words on, Words off, unsigned i) {
  return ((on & mask) | (off & ~mask))[i & 3];
}

__attribute__((noinline)) uint32_t from_memory(const Words *a, const Words *b, unsigned i) {
  return (*a)[i & 3] + (*b)[i & 3];
}

#ifdef WITH_MAIN
int printf(const char *, ...);

int main(int count, char **arguments) {
  static uint8_t in[400], out[100];
  for (int i = 0; i < 400; i++)
    in[i] = i * count;
  gray(out, in, 99 + count);
  Words ramp = {1, 2, 3, count};
  printf("%d %d\n", out[50], blend(ramp, ramp * 5, ramp + 8, count + 1));
  return arguments[count] != 0;
}
#endif
