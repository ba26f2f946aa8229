/* Accumulate the dot product and both squared norms of two int8 embeddings. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int8_t *u = a, *v = b;
    uint32_t dot = 0, uu = 0, vv = 0;
    uint32_t *terms = dst;
    for (size_t i = 0; i != n; ++i) {
        int32_t p = u[i], q = v[i];
        dot += (uint32_t)(p * q);
        uu += (uint32_t)(p * p);
        vv += (uint32_t)(q * q);
    }
    terms[0] = dot;
    terms[1] = uu;
    terms[2] = vv;
}
