/* Makes strongly green RGBA pixels transparent and limits green spill in the others. */
#include <stddef.h>
#include <stdint.h>

struct rgba { uint8_t r, g, b, a; };

__attribute__((noinline)) void row(struct rgba *out, const struct rgba *in, size_t count, int tolerance)
{
    for (size_t i = 0; i < count; i++) {
        struct rgba p = in[i];
        int limit = p.r > p.b ? p.r : p.b;
        if (p.g > limit + tolerance)
            p.a = 0;
        else if (p.g > limit)
            p.g = (uint8_t)limit;
        out[i] = p;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n, 24 + (*(const uint8_t *)b & 31));
}
