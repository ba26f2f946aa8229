/* Marks the RGBA pixels where two screenshots differ by more than a tolerance */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint8_t r, g, b, a;
} shotdiff_color;

enum { SHOTDIFF_TOLERANCE = 24 };

static int shotdiff_distance(shotdiff_color p, shotdiff_color q) {
  int dr = p.r - q.r, dg = p.g - q.g, db = p.b - q.b, da = p.a - q.a;
  return dr * dr + dg * dg + db * db + da * da;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const shotdiff_color *expected = a, *actual = b;
  uint8_t *changed = dst;
  for (size_t i = 0; i < n; i++)
    changed[i] = shotdiff_distance(expected[i], actual[i]) > SHOTDIFF_TOLERANCE * SHOTDIFF_TOLERANCE;
}
