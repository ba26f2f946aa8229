/* Average neighbouring reference pixels, add a down-shifted residual and clip to a byte. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t clip_pixel(int v)
{
    return (v & ~255) ? (uint8_t)(~v >> 31) : (uint8_t)v;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *ref = a;
    const int16_t *res = b;
    uint8_t *out = dst;

    for (size_t x = 0; x < n; x++)
        out[x] = clip_pixel(((ref[x] + ref[x + 1] + 1) >> 1) + ((res[x] + 128) >> 8));
}
