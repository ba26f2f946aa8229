/* Four 10-bit samples into five bytes, high bytes first and low bits last; n counts samples */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint16_t *samples, int width)
{
    for (int x = 0; x + 4 <= width; x += 4) {
        unsigned leftovers = 0;
        for (int k = 0; k < 4; k++) {
            unsigned s = samples[x + k] & 0x3ff;
            out[k] = (uint8_t)(s >> 2);
            leftovers |= (s & 3) << (2 * k);
        }
        out[4] = (uint8_t)leftovers;
        out += 5;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    (void)b;
    row(dst, a, (int)n);
}
