/* Darken RGBA pixels in place by a shadow map, leaving alpha alone; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t r, g, b, a; } Pixel;

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    Pixel *px = dst;
    const uint8_t *shadow = a;

    for (size_t i = 0; i < n; i++) {
        unsigned scale = shadow[i] + 1u;
        px[i].r = (uint8_t)(px[i].r * scale >> 8);
        px[i].g = (uint8_t)(px[i].g * scale >> 8);
        px[i].b = (uint8_t)(px[i].b * scale >> 8);
    }
}
