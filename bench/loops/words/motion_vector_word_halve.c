/* Halve the two signed 13-bit components of packed motion vectors, keeping the reference index. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define MV_BITS 13
#define MV_MASK 0x1fffu
#define MV_X(w) ((int32_t)((w) << 19) >> 19)
#define MV_Y(w) ((int32_t)((w) << 6) >> 19)
#define MV_REF_MASK 0xfc000000u

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint32_t *luma = a;
    uint32_t *chroma = dst;

    while (n--) {
        uint32_t w = *luma++;
        uint32_t x = (uint32_t)(MV_X(w) / 2), y = (uint32_t)(MV_Y(w) / 2);
        *chroma++ = (w & MV_REF_MASK) | (y & MV_MASK) << MV_BITS | (x & MV_MASK);
    }
}
