/* Mirrors a line of 16-bit thermal camera samples left to right. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint16_t *dst, const uint16_t *src, int width)
{
    for (int x = 0; x < width; x++)
        dst[x] = src[width - 1 - x];
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
