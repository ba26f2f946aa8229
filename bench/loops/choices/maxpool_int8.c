/* 2x2 max pooling of two rows of int8 activations */
#include <stddef.h>
#include <stdint.h>

#define MAXPOOL_INT8_MAX(x, y) ((x) > (y) ? (x) : (y))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  int8_t *out = dst;
  const int8_t *row0 = a, *row1 = b;
  int out_width = (int)n;
  for (int x = 0; x < out_width; x++, row0 += 2, row1 += 2) {
    int8_t top = MAXPOOL_INT8_MAX(row0[0], row0[1]);
    int8_t bottom = MAXPOOL_INT8_MAX(row1[0], row1[1]);
    out[x] = MAXPOOL_INT8_MAX(top, bottom);
  }
}
