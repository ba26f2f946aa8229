/* Multiply Q15 activations by Q7 gates, round half away from zero and saturate to int8. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define SATURATE(v, lo, hi) do { if ((v) > (hi)) (v) = (hi); else if ((v) < (lo)) (v) = (lo); } while (0)

static inline int32_t round_shift(int32_t v, int s)
{
    const int32_t half = 1 << (s - 1);
    return v >= 0 ? (v + half) >> s : -((half - v) >> s);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int16_t *act = a;
    const int8_t *gate = b;
    int8_t *out = dst;
    for (size_t i = 0; i < n; ++i) {
        int32_t v = round_shift(act[i] * gate[i], 14);
        SATURATE(v, -128, 127);
        out[i] = (int8_t)v;
    }
}
