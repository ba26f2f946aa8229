/* Overlap-add two frames under a mirrored Q15 window with rounding and saturation; n counts samples. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define MULT_R(x, y) (((int32_t)(x) * (y) + 16384) >> 15)

static int16_t saturate(int32_t x)
{
    return x > 32767 ? 32767 : x < -32768 ? -32768 : (int16_t)x;
}

__attribute__((noinline)) void row(int16_t *out, const int16_t *old, const int16_t *cur,
                                   const int16_t *win, int overlap)
{
    int i;
    for (i = 0; i < overlap; i++)
        out[i] = saturate(MULT_R(cur[i], win[i]) + MULT_R(old[i], win[overlap - 1 - i]));
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (const int16_t *)a + n, b, (int)n);
}
