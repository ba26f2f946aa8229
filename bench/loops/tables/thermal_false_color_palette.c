/* Map 14-bit thermal counts through a 256-entry RGB palette; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t red, green, blue; } color_t;

__attribute__((noinline)) void row(uint8_t *rgb, const uint16_t *counts, const color_t *palette,
                                   unsigned width)
{
    for (unsigned x = 0; x < width; x++) {
        const color_t *c = &palette[(counts[x] & 0x3fff) >> 6];
        *rgb++ = c->red;
        *rgb++ = c->green;
        *rgb++ = c->blue;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (unsigned)n);
}
