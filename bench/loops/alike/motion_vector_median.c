/* Predict each motion vector as the median of its left, top and top-right neighbors */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  int16_t x, y;
} MV;

#define MIN(p, q) ((p) < (q) ? (p) : (q))
#define MAX(p, q) ((p) > (q) ? (p) : (q))

static inline int median3(int p, int q, int r) { return MAX(MIN(p, q), MIN(MAX(p, q), r)); }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const MV *row = a, *above = b;
  MV *pred = dst;
  for (size_t mb = 1; mb <= n; mb++) {
    pred[mb - 1].x = median3(row[mb - 1].x, above[mb].x, above[mb + 1].x);
    pred[mb - 1].y = median3(row[mb - 1].y, above[mb].y, above[mb + 1].y);
  }
}
