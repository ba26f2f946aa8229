/* Unpack 3-byte lidar returns (2 mm units, reflectivity) into 8-byte points; n counts returns. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct __attribute__((packed)) lidar_return { uint16_t distance; uint8_t reflectivity; };
struct point { uint32_t range_mm; uint16_t azimuth; uint8_t intensity, ring; };

__attribute__((noinline)) void row(struct point *pts, const struct lidar_return *ret,
                                   const uint16_t *azimuth, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        pts[i].range_mm = ret[i].distance * 2u;
        pts[i].azimuth = azimuth[i];
        pts[i].intensity = ret[i].reflectivity;
        pts[i].ring = i % 16;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
