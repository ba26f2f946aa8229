/* Pillar-grid cell of each lidar point (in centimetres), or -1 if it is out of range or too faint */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  int16_t x, y, z;
  uint16_t intensity;
} Point;

enum { RANGE = 8192, CELL = 32, GRID = 2 * RANGE / CELL, Z_MIN = -500, Z_MAX = 300 };

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const Point *cloud = a;
  int32_t *cell = dst;
  for (size_t i = 0; i < n; i++) {
    const Point *p = cloud + i;
    if (p->x < -RANGE || p->x >= RANGE || p->y < -RANGE || p->y >= RANGE ||
        p->z < Z_MIN || p->z > Z_MAX || p->intensity < 16) {
      cell[i] = -1;
      continue;
    }
    cell[i] = (p->y + RANGE) / CELL * GRID + (p->x + RANGE) / CELL;
  }
}
