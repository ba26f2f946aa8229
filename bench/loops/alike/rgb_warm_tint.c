/* Warm up RGB24 pixels with a fixed gain and lift for each channel. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t tint(unsigned v, unsigned gain, unsigned lift)
{
    unsigned t = (v * gain >> 7) + lift;
    return t > 255 ? 255 : (uint8_t)t;
}

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, int width)
{
    for (int x = 0; x < width; x++) {
        out[3 * x + 0] = tint(in[3 * x + 0], 147, 6);
        out[3 * x + 1] = tint(in[3 * x + 1], 131, 2);
        out[3 * x + 2] = tint(in[3 * x + 2], 109, 0);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n);
}
