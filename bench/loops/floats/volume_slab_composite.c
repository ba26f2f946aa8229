/* Composite a straight-alpha RGBA slab of a CT volume behind the colour gathered so far. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *out, const float *front, const float *slab, size_t rays)
{
    for (size_t r = 0; r < rays; r++) {
        float w = (1.0f - front[4 * r + 3]) * slab[4 * r + 3];
        for (int c = 0; c < 3; c++)
            out[4 * r + c] = front[4 * r + c] + w * slab[4 * r + c];
        out[4 * r + 3] = front[4 * r + 3] + w;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
