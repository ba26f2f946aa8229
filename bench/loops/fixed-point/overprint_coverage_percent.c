/* Combine two overprinted ink coverages and express the result in whole percent. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *percent, const uint8_t *under, const uint8_t *over, unsigned width)
{
    for (unsigned x = 0; x < width; x++) {
        unsigned both = under[x] + over[x] - (under[x] * over[x] + 127u) / 255u;
        percent[x] = (uint8_t)((both * 100 + 127) / 255);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (unsigned)n);
}
