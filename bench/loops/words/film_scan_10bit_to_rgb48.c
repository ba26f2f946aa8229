/* Unpacks three left-justified 10-bit components per word into 16-bit RGB. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint16_t *rgb, const uint32_t *words, size_t pixels)
{
    while (pixels--) {
        uint32_t w = *words++;
        *rgb++ = (uint16_t)((w >> 22) << 6);
        *rgb++ = (uint16_t)((w >> 12 & 0x3ff) << 6);
        *rgb++ = (uint16_t)((w >> 2 & 0x3ff) << 6);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
