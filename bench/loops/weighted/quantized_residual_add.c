/* Add two uint8 tensors with run-time zero points, multipliers and output shift. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *x, const uint8_t *y, size_t size,
                                   int32_t x_mul, int32_t y_mul, int32_t zero_point, int shift)
{
    const int32_t bias = (1 << (shift - 1)) - zero_point * (x_mul + y_mul);
    for (; size != 0; size -= 1) {
        int32_t acc = bias + *x++ * x_mul + *y++ * y_mul;
        acc = (acc >> shift) + zero_point;
        acc = acc < 0 ? 0 : acc;
        acc = acc > 255 ? 255 : acc;
        *out++ = (uint8_t)acc;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *s = b;
    row(dst, a, b, n, 300000 + 997 * s[0], 250000 + 1201 * s[1], 112 + (s[2] & 31), 19 + (s[3] & 1));
}
