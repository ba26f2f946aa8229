/* Rescales 32-bit convolution accumulators to int8 with a Q31 multiplier and a rounding shift. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int8_t *out, const int32_t *acc, int count, int32_t multiplier, int shift, int zero_point)
{
    int32_t half = 1 << (shift - 1);
    for (int i = 0; i < count; i++) {
        int32_t v = (int32_t)(((int64_t)acc[i] * multiplier + (1 << 30)) >> 31);
        v = ((v + half) >> shift) + zero_point;
        v = v < -128 ? -128 : v;
        v = v > 127 ? 127 : v;
        out[i] = (int8_t)v;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const uint16_t *p = b;
    row(dst, a, (int)n, 0x40000000 + p[0] * 8192, 22 + (p[1] & 1), (p[2] & 31) - 16);
}
