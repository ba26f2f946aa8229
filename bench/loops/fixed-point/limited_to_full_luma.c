/* Expand limited-range 10-bit luma to full-range 8-bit with rounding and clipping; n counts samples. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t clip_uint8(int v)
{
    if (v & ~0xff)
        return (uint8_t)(~v >> 31);
    return (uint8_t)v;
}

__attribute__((noinline)) void row(uint8_t *out, const uint16_t *in, size_t w)
{
    for (; w > 0; w--) {
        int y = (*in++ & 1023) - 64;
        *out++ = clip_uint8((y * 19077 + (1 << 15)) >> 16);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
