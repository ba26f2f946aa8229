/* Applies a calibrated Q8 3x3 colour correction matrix to RGB pixels. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t clip(int v)
{
    return (uint8_t)(v > 255 ? 255 : v < 0 ? 0 : v);
}

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, int width, const int16_t *m)
{
    for (int x = 0; x < width; x++, in += 3, out += 3) {
        int r = in[0], g = in[1], b = in[2];
        out[0] = clip((m[0] * r + m[1] * g + m[2] * b + 128) >> 8);
        out[1] = clip((m[3] * r + m[4] * g + m[5] * b + 128) >> 8);
        out[2] = clip((m[6] * r + m[7] * g + m[8] * b + 128) >> 8);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const int8_t *p = b;
    int16_t m[9];
    for (int i = 0; i < 9; i++)
        m[i] = (int16_t)(p[i] / 2 + (i % 4 == 0 ? 256 : 0));
    row(dst, a, (int)n, m);
}
