/* Average 2x2 blocks from two RGBA rows into one row of the next mip level */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t(*top)[4] = a;
  const uint8_t(*bottom)[4] = b;
  uint8_t(*mip)[4] = dst;
  for (size_t x = 0; x < n; x++)
    for (int c = 0; c < 4; c++)
      mip[x][c] = (top[2 * x][c] + top[2 * x + 1][c] + bottom[2 * x][c] + bottom[2 * x + 1][c] + 2) / 4;
}
