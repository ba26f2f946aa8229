/* How much two pixels differ, over all channels */
#include <stddef.h>
#include <stdint.h>

static inline int distance(int x, int y) { return x > y ? x - y : y - x; }

void kernel(void *dst, const void *a, const void *b, size_t n) {
  uint32_t *out = dst;
  const uint8_t *x = a, *y = b;
  for (size_t i = 0; i < n; i++, x += 4, y += 4)
    out[i] = distance(x[0], y[0]) + distance(x[1], y[1]) + distance(x[2], y[2]) +
             distance(x[3], y[3]);
}
