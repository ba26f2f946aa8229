/* Split 3-byte lidar returns (little-endian range, reflectivity) into a millimetre plane and an intensity plane. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t range_lo, range_hi, reflectivity; } lidar_return;

__attribute__((noinline)) void row(uint32_t *range_mm, uint8_t *intensity, const lidar_return *ret, int count)
{
    for (int i = 0; i < count; i++) {
        range_mm[i] = 2u * (ret[i].range_lo + 256u * ret[i].range_hi);
        intensity[i] = ret[i].reflectivity;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, (uint8_t *)dst + 4 * n, a, (int)n);
}
