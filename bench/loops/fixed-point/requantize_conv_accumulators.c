/* Add bias to 32-bit accumulators and requantize to int8 with a Q31 multiplier; n counts outputs. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

enum { MULTIPLIER = 1518500250, SHIFT = 23, ZERO_POINT = -5 };

__attribute__((noinline)) void row(int8_t *output, const int32_t *acc, const int16_t *bias, int size)
{
    for (int c = 0; c < size; ++c) {
        int64_t prod = ((int64_t)acc[c] + bias[c]) * MULTIPLIER;
        int32_t v = (int32_t)((prod + ((int64_t)1 << (30 + SHIFT))) >> (31 + SHIFT));
        v += ZERO_POINT;
        if (v < -128) v = -128;
        if (v > 127) v = 127;
        output[c] = (int8_t)v;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
