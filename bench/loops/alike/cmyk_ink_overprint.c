/* Add two CMYK layers, capping each ink at its own limit. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct cmyk { uint8_t c, m, y, k; };

static inline uint8_t add_ink(int under, int over, int limit)
{
    int total = under + over;
    if (total > limit)
        total = limit;
    return (uint8_t)total;
}

__attribute__((noinline)) void row(struct cmyk *out, const struct cmyk *p, const struct cmyk *q, size_t len)
{
    for (size_t i = 0; i != len; ++i) {
        out[i].c = add_ink(p[i].c, q[i].c, 242);
        out[i].m = add_ink(p[i].m, q[i].m, 235);
        out[i].y = add_ink(p[i].y, q[i].y, 230);
        out[i].k = add_ink(p[i].k, q[i].k, 250);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
