/* Pulls range in metres and signal above ambient out of 5-byte lidar returns. */
#include <stddef.h>
#include <stdint.h>

struct lidar_return { uint8_t range[3], signal, ambient; };

__attribute__((noinline)) void row(float *metres, uint8_t *quality, const struct lidar_return *ret, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int32_t mm = ret[i].range[0] | ret[i].range[1] << 8 | ret[i].range[2] << 16;
        int q = ret[i].signal - ret[i].ambient;
        metres[i] = (float)mm * 0.001f;
        quality[i] = (uint8_t)(q > 0 ? q : 0);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, (uint8_t *)dst + 4 * n, a, n);
}
