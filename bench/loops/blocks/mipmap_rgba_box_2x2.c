/* Averages 2x2 blocks of RGBA texels from two rows into the next mip level. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *dst, const uint8_t *upper, const uint8_t *lower, int dst_width)
{
    for (int x = 0; x < dst_width; x++) {
        for (int c = 0; c < 4; c++)
            dst[c] = (uint8_t)((upper[c] + upper[c + 4] + lower[c] + lower[c + 4] + 2) >> 2);
        dst += 4;
        upper += 8;
        lower += 8;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
