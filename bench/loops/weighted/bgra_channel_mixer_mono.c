/* Mix BGRA pixels down to monochrome with run-time byte weights that total 256. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct bgra { uint8_t b, g, r, a; };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const struct bgra *px = a;
    const uint8_t *knob = b;
    uint8_t *mono = dst;
    const uint8_t wr = 48 + (knob[0] & 63), wb = 16 + (knob[1] & 31);
    const uint8_t wg = (uint8_t)(256 - wr - wb);
    for (size_t i = 0; i < n; i++)
        mono[i] = (uint8_t)((px[i].r * wr + px[i].g * wg + px[i].b * wb) >> 8);
}
