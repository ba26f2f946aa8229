/* Maps signed float RGB from an image network to opaque 8-bit BGRA. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t to_byte(float v)
{
    v = v * 140.0f + 128.0f;
    if (v < 0.0f)
        v = 0.0f;
    if (v > 255.0f)
        v = 255.0f;
    return (uint8_t)v;
}

__attribute__((noinline)) void row(uint8_t *bgra, const float *rgb, size_t pixels)
{
    for (size_t i = 0; i < pixels; i++) {
        bgra[4 * i + 0] = to_byte(rgb[3 * i + 2]);
        bgra[4 * i + 1] = to_byte(rgb[3 * i + 1]);
        bgra[4 * i + 2] = to_byte(rgb[3 * i + 0]);
        bgra[4 * i + 3] = 255;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
