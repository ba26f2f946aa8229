/* Blend premultiplied float RGBA pixels in exclusion mode. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *out, const float *top, const float *base, size_t pixels)
{
    while (pixels--) {
        for (int c = 0; c < 3; c++)
            out[c] = top[c] + base[c] - 2.0f * top[c] * base[c];
        out[3] = top[3] + base[3] - top[3] * base[3];
        out += 4;
        top += 4;
        base += 4;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
