/* Multiply each range gate by the conjugate of the previous pulse and also emit their mean power. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { float i, q; } iq;

__attribute__((noinline)) void row(iq *lag1, float *power, const iq *cur, const iq *prev, int gates)
{
    for (int g = 0; g < gates; g++) {
        const float ci = cur[g].i, cq = cur[g].q, pi = prev[g].i, pq = prev[g].q;
        lag1[g].i = ci * pi + cq * pq;
        lag1[g].q = cq * pi - ci * pq;
        power[g] = 0.5f * (ci * ci + cq * cq + pi * pi + pq * pq);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, (float *)dst + 2 * n, a, b, (int)n);
}
