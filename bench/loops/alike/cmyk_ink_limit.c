/* Scale each ink of a CMYK pixel by its own density and cap it at its own limit. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t c, m, y, k; } cmyk;

static inline uint8_t ink(unsigned v, unsigned density, unsigned limit)
{
    v = (v * density + 128) >> 8;
    return (uint8_t)(v > limit ? limit : v);
}

__attribute__((noinline)) void row(cmyk *out, const cmyk *in, int width)
{
    for (int x = 0; x < width; x++) {
        out[x].c = ink(in[x].c, 238, 224);
        out[x].m = ink(in[x].m, 229, 216);
        out[x].y = ink(in[x].y, 247, 235);
        out[x].k = ink(in[x].k, 251, 245);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n);
}
