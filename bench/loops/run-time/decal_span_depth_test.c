/* Write the RGB of an RGBX span only where a biased decal passes the depth test, leaving X alone. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct fragment { uint8_t r, g, b, coverage; uint16_t z; };

__attribute__((noinline)) void row(uint8_t *rgbx, const struct fragment *f, const uint16_t *depth, int len, int bias)
{
    for (int x = 0; x < len; x++, rgbx += 4) {
        if (f[x].coverage == 0 || f[x].z - bias > depth[x])
            continue;
        rgbx[0] = f[x].r;
        rgbx[1] = f[x].g;
        rgbx[2] = f[x].b;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (int)n, 16);
}
