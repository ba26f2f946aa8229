/* The PNG encoder's Paeth filter on an RGBA row that has one pixel of left padding */
#include <stddef.h>
#include <stdint.h>

static inline int paethenc_abs(int v) { return v < 0 ? -v : v; }

static inline int paethenc_predict(int left, int up, int corner) {
  int p = left + up - corner;
  int dl = paethenc_abs(p - left), du = paethenc_abs(p - up), dc = paethenc_abs(p - corner);
  if (dl <= du && dl <= dc)
    return left;
  return du <= dc ? up : corner;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *row = a, *above = b;
  uint8_t *out = dst;
  for (size_t x = 0; x < n; x++, row += 4, above += 4)
    for (int c = 0; c < 4; c++)
      *out++ = (uint8_t)(row[4 + c] - paethenc_predict(row[c], above[4 + c], above[c]));
}
