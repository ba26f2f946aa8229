/* Clamp UYVY samples to the broadcast-legal range of their component. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define CLIP(v, lo, hi) ((v) < (lo) ? (lo) : (v) > (hi) ? (hi) : (v))

__attribute__((noinline)) void row(uint8_t *d, const uint8_t *s, size_t pairs)
{
    for (; pairs > 0; pairs--, s += 4, d += 4) {
        d[0] = CLIP(s[0], 16, 240);
        d[1] = CLIP(s[1], 16, 235);
        d[2] = CLIP(s[2], 16, 240);
        d[3] = CLIP(s[3], 16, 235);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
