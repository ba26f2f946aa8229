/* Sum the absolute differences between two 12-bit MRI slices and track the worst voxel. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define STORED_BITS 0x0fff

__attribute__((noinline)) void row(uint32_t *sad, uint32_t *worst, const uint16_t *fixed, const uint16_t *moving, int voxels)
{
    uint32_t sum = 0;
    int peak = 0;

    while (voxels-- > 0) {
        int d = (*fixed++ & STORED_BITS) - (*moving++ & STORED_BITS);
        if (d < 0)
            d = -d;
        sum += (uint32_t)d;
        peak = d > peak ? d : peak;
    }
    *sad = sum;
    *worst = (uint32_t)peak;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, (uint32_t *)dst + 1, a, b, (int)n);
}
