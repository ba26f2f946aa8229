/* Approximate a Q15 sigmoid by interpolating in a 17-entry table. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const int16_t knots[17] = {
    11, 30, 81, 219, 589, 1554, 3906, 8813, 16384,
    23955, 28862, 31214, 32179, 32549, 32687, 32738, 32757
};

static inline int16_t sigmoid(int16_t x)
{
    int idx = (x >> 12) + 8, frac = x & 0xFFF;
    int lo = knots[idx], hi = knots[idx + 1];
    return (int16_t)(lo + (((hi - lo) * frac) >> 12));
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int16_t *in = a;
    int16_t *out = dst;
    for (size_t i = 0; i < n; ++i)
        out[i] = sigmoid(in[i]);
}
