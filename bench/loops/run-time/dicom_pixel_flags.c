/* Normalise stored medical pixels under invariant byte-swap, signedness and inversion flags. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

enum { PX_SWAPPED = 1, PX_SIGNED = 2, PX_INVERTED = 4 };

__attribute__((noinline)) void row(uint16_t *out, const uint16_t *in, int count, unsigned flags, int bits)
{
    unsigned mask = (1u << bits) - 1;

    for (int i = 0; i < count; i++) {
        unsigned v = in[i];
        if (flags & PX_SWAPPED)
            v = v >> 8 | v << 8;
        if (flags & PX_SIGNED)
            v ^= 1u << (bits - 1);
        v &= mask;
        if (flags & PX_INVERTED)
            v = mask - v;
        out[i] = (uint16_t)v;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n, PX_SWAPPED | PX_INVERTED, 12);
}
