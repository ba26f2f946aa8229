/* Draw indexed sprite pixels into a palette bank, skipping a run-time transparent index. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint16_t *line, const uint8_t *sprite, int width, unsigned key, unsigned bank)
{
    for (int x = 0; x < width; x++) {
        unsigned pen = sprite[x] & 0x0f;
        if (pen != key)
            line[x] = (uint16_t)(bank + pen);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *attr = b;
    row(dst, a, (int)n, attr[0] & 0x0f, attr[1] * 16u);
}
