/* RGB565 to RGB24, repeating the top bits to fill each byte */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint16_t *in = a;
    const uint16_t *stop = in + n;
    uint8_t *out = dst;
    (void)b;

    while (in < stop) {
        unsigned px = *in++;
        unsigned r5 = px >> 11;
        unsigned g6 = (px >> 5) & 0x3f;
        unsigned b5 = px & 0x1f;
        *out++ = (uint8_t)((r5 << 3) | (r5 >> 2));
        *out++ = (uint8_t)((g6 << 2) | (g6 >> 4));
        *out++ = (uint8_t)((b5 << 3) | (b5 >> 2));
    }
}
