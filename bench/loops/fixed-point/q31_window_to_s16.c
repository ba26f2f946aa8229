/* Multiply Q31 samples by a Q31 window with a high multiply and round to saturated 16 bits. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline int32_t mulhi32(int32_t x, int32_t y) { return (int32_t)(((int64_t)x * y) >> 32); }

static inline int16_t sat16(int32_t v)
{
    if ((int16_t)v != v)
        v = (v >> 31) ^ 0x7FFF;
    return (int16_t)v;
}

__attribute__((noinline)) void row(int16_t *pcm, const int32_t *x, const int32_t *win, int len)
{
    for (int i = 0; i < len; i++)
        pcm[i] = sat16((mulhi32(x[i], win[i]) + (1 << 13)) >> 14);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (int)n);
}
