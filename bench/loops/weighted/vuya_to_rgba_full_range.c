/* Converts packed full-range VUYA pixels to RGBA. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t clamp_u8(int v)
{
    return (uint8_t)(v < 0 ? 0 : v > 255 ? 255 : v);
}

__attribute__((noinline)) void row(uint8_t *rgba, const uint8_t *vuya, int width)
{
    for (int x = 0; x < width; x++) {
        int cr = vuya[0] - 128;
        int cb = vuya[1] - 128;
        int y = vuya[2] * 1024 + 512;
        rgba[0] = clamp_u8((y + 1436 * cr) >> 10);
        rgba[1] = clamp_u8((y - 352 * cb - 731 * cr) >> 10);
        rgba[2] = clamp_u8((y + 1815 * cb) >> 10);
        rgba[3] = vuya[3];
        vuya += 4;
        rgba += 4;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
