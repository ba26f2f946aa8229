/* Dissolve between two 8-bit planes with a run-time weight out of 256. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *from, const uint8_t *to, int len, int progress)
{
    const int remaining = 256 - progress;
    for (int i = 0; i < len; ++i)
        out[i] = (uint8_t)((from[i] * remaining + to[i] * progress + 128) >> 8);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (int)n, 1 + *(const uint8_t *)b % 255);
}
