/* Interpolate a missing video line along the best of three edge directions; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline int absdiff(int p, int q) { return p > q ? p - q : q - p; }

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *up, const uint8_t *down, int w)
{
    for (int x = 0; x < w; x++) {
        int left = absdiff(up[x - 1], down[x + 1]);
        int mid = absdiff(up[x], down[x]);
        int right = absdiff(up[x + 1], down[x - 1]);
        int sum;

        if (mid <= left && mid <= right)
            sum = up[x] + down[x];
        else if (left < right)
            sum = up[x - 1] + down[x + 1];
        else
            sum = up[x + 1] + down[x - 1];
        out[x] = (uint8_t)((sum + 1) >> 1);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, (const uint8_t *)a + 1, (const uint8_t *)b + 1, (int)n);
}
