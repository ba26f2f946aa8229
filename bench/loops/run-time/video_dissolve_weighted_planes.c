/* Mixes two 8-bit planes with explicit weights, a denominator and an offset. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *dst, const uint8_t *from, const uint8_t *to, int width,
                                   int w0, int w1, int log_denom, int offset)
{
    int bias = 1 << (log_denom - 1);
    for (int x = 0; x < width; x++) {
        int v = ((from[x] * w0 + to[x] * w1 + bias) >> log_denom) + offset;
        dst[x] = (uint8_t)(v < 0 ? 0 : v > 255 ? 255 : v);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const uint8_t *p = b;
    int log_denom = 5 + p[0] % 3;
    int w0 = p[1] & ((1 << log_denom) - 1);
    row(dst, a, p + 64, (int)n, w0, (1 << log_denom) - w0, log_denom, (p[2] & 15) - 8);
}
