/* Maps 6-bit symbols to Gray-coded 64-QAM points with 16-bit I and Q. */
#include <stddef.h>
#include <stdint.h>

struct point { int16_t i, q; };

static const int16_t level[8] = { -17696, -12640, -2528, -7584, 17696, 12640, 2528, 7584 };

__attribute__((noinline)) void row(struct point *out, const uint8_t *symbols, unsigned count)
{
    for (unsigned k = 0; k < count; k++) {
        unsigned s = symbols[k];
        out[k].i = level[s >> 3 & 7];
        out[k].q = level[s & 7];
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (unsigned)n);
}
