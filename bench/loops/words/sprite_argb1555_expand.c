/* Expands ARGB1555 sprite pixels to 32-bit ARGB words by bit replication. */
#include <stddef.h>
#include <stdint.h>

#define WIDEN5(v) ((v) << 3 | (v) >> 2)

__attribute__((noinline)) void row(uint32_t *dst, const uint16_t *src, int width)
{
    for (int x = 0; x < width; x++) {
        uint32_t p = src[x];
        uint32_t r = p >> 10 & 31, g = p >> 5 & 31, b = p & 31;
        uint32_t alpha = (p >> 15) * 255;
        dst[x] = alpha << 24 | WIDEN5(r) << 16 | WIDEN5(g) << 8 | WIDEN5(b);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
