/* Sum the squared error of each channel between two RGB24 rows. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint64_t *sse, const uint8_t *ref, const uint8_t *test, int width)
{
    uint64_t r = 0, g = 0, bl = 0;
    for (int x = 0; x < width; x++, ref += 3, test += 3) {
        int dr = ref[0] - test[0], dg = ref[1] - test[1], db = ref[2] - test[2];
        r += dr * dr;
        g += dg * dg;
        bl += db * db;
    }
    sse[0] = r;
    sse[1] = g;
    sse[2] = bl;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (int)n);
}
