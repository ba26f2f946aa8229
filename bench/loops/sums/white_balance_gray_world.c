/* Sum R, G and B over unclipped pixels and count them, for auto white balance; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct awb_stats { uint32_t r, g, b, counted; };

__attribute__((noinline)) void row(struct awb_stats *st, const uint8_t *rgb, int width)
{
    uint32_t r = 0, g = 0, b = 0, counted = 0;

    for (int x = 0; x < width; x++, rgb += 3) {
        if (rgb[0] > 250 || rgb[1] > 250 || rgb[2] > 250)
            continue;
        r += rgb[0];
        g += rgb[1];
        b += rgb[2];
        counted++;
    }
    st->r += r;
    st->g += g;
    st->b += b;
    st->counted += counted;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
