/* Split 5-byte lidar returns (20-bit range, 12-bit azimuth, reflectivity) into planes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t range[2], shared, azimuth, reflectivity; } lidar_return;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const lidar_return *ret = a;
    uint32_t *range = dst;
    uint16_t *azimuth = (uint16_t *)(range + n);
    uint8_t *refl = (uint8_t *)(azimuth + n);

    for (size_t i = 0; i < n; ++i) {
        range[i] = ret[i].range[0] | ret[i].range[1] << 8 | (ret[i].shared & 0x0F) << 16;
        azimuth[i] = (uint16_t)(ret[i].azimuth << 4 | ret[i].shared >> 4);
        refl[i] = ret[i].reflectivity;
    }
}
