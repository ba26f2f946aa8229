/* Two YUY2 rows to two luma rows and one averaged NV12 chroma row */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *row0 = a, *row1 = b;
  uint8_t *y0 = dst, *y1 = y0 + 2 * n, *uv = y1 + 2 * n;
  for (size_t i = 0; i < n; i++) {
    *y0++ = row0[0];
    *y0++ = row0[2];
    *y1++ = row1[0];
    *y1++ = row1[2];
    *uv++ = (row0[1] + row1[1] + 1) / 2;
    *uv++ = (row0[3] + row1[3] + 1) / 2;
    row0 += 4;
    row1 += 4;
  }
}
