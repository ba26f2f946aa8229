/* Fill 8x8 blocks with a planar prediction from their top and left edges, using a row pitch. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *blk, ptrdiff_t pitch, const uint8_t *top, const uint8_t *left)
{
    int right = top[8], bottom = left[8];

    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++)
            blk[x] = (uint8_t)(((7 - x) * left[y] + (x + 1) * right +
                                (7 - y) * top[x] + (y + 1) * bottom + 8) >> 4);
        blk += pitch;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    size_t width = n / 64 * 8;

    for (size_t x = 0; x < width; x += 8)
        row((uint8_t *)dst + x, (ptrdiff_t)width, (const uint8_t *)a + x, (const uint8_t *)b + x);
}
