/* Expands 4-bit tile pixels through a 16-entry RGB565 palette. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint16_t *line, const uint8_t *tile, int bytes, const uint16_t *palette)
{
    for (int i = 0; i < bytes; i++) {
        uint8_t two = tile[i];
        *line++ = palette[two >> 4];
        *line++ = palette[two & 15];
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n, b);
}
