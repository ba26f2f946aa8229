/* Splits packed YVYU macropixels into separate Y, U and V planes. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *y, uint8_t *u, uint8_t *v, const uint8_t *src, size_t pairs)
{
    for (size_t i = 0; i < pairs; i++) {
        y[2 * i] = src[4 * i];
        v[i] = src[4 * i + 1];
        y[2 * i + 1] = src[4 * i + 2];
        u[i] = src[4 * i + 3];
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    uint8_t *p = dst;
    row(p, p + 2 * n, p + 3 * n, a, n);
}
