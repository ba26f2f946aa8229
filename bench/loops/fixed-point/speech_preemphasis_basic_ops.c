/* Window a pre-emphasised speech frame using saturating Q15 basic operators. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef int16_t Word16;
typedef int32_t Word32;

static inline Word16 saturate(Word32 v)
{
    if (v > 32767) return 32767;
    if (v < -32768) return -32768;
    return (Word16)v;
}
static inline Word16 sub_s(Word16 x, Word16 y) { return saturate((Word32)x - y); }
static inline Word16 mult_r(Word16 x, Word16 y) { return saturate(((Word32)x * y + 0x4000) >> 15); }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const Word16 *x = a, *window = b;
    Word16 *y = dst;

    for (size_t i = 0; i < n; i++)
        y[i] = mult_r(sub_s(x[i + 1], mult_r(x[i], 22282)), window[i]);
}
