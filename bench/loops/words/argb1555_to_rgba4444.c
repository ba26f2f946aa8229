/* Repack ARGB1555 words as RGBA4444 words. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint16_t *out, const uint16_t *in, int width)
{
    while (width-- > 0) {
        unsigned p = *in++;
        unsigned r = (p >> 11) & 0xf, g = (p >> 6) & 0xf, bl = (p >> 1) & 0xf;
        *out++ = (uint16_t)(r << 12 | g << 8 | bl << 4 | ((p & 0x8000) ? 0xf : 0));
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n);
}
