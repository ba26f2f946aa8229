/* Diffuse lighting of an RGB8 normal map from a fixed direction, over ambient light */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *shade = dst;
  const uint8_t (*normal)[3] = (const uint8_t (*)[3])a;
  int width = (int)n;
  for (int x = 0; x < width; x++) {
    int nx = normal[x][0] - 128, ny = normal[x][1] - 128, nz = normal[x][2] - 128;
    int light = (-46 * nx + 61 * ny + 102 * nz) >> 6;
    if (light < 0)
      light = 0;
    light += 24;
    shade[x] = (uint8_t)(light > 255 ? 255 : light);
  }
}
