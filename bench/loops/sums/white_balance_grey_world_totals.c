/* Sums each colour channel of an RGBX row for grey-world white balance. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint32_t *totals, const uint8_t *px, int width)
{
    uint32_t r = 0, g = 0, b = 0;
    for (int x = 0; x < width; x++) {
        r += px[4 * x];
        g += px[4 * x + 1];
        b += px[4 * x + 2];
    }
    totals[0] = r;
    totals[1] = g;
    totals[2] = b;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
