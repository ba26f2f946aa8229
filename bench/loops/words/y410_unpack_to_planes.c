/* Split packed Y410 words into 10-bit Y, U and V planes; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(const uint32_t *src, uint16_t *dst_y, uint16_t *dst_u,
                                   uint16_t *dst_v, int width)
{
    int x;
    for (x = 0; x < width; ++x) {
        uint32_t px = src[x];
        dst_u[x] = px & 0x3ff;
        dst_y[x] = (px >> 10) & 0x3ff;
        dst_v[x] = (px >> 20) & 0x3ff;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(a, dst, (uint16_t *)dst + n, (uint16_t *)dst + 2 * n, (int)n);
}
