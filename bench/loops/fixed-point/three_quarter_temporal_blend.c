/* Blend two 16-bit frames three to one with chained averages. */
#include <stddef.h>
#include <stdint.h>

#define AVG_UP(p, q)   (((p) + (q) + 1) >> 1)
#define AVG_DOWN(p, q) (((p) & (q)) + (((p) ^ (q)) >> 1))

__attribute__((noinline)) void row(uint16_t *out, const uint16_t *near, const uint16_t *far, size_t count)
{
    while (count--) {
        uint16_t p = *near++, q = *far++;
        uint16_t mid = AVG_DOWN(p, q);
        *out++ = AVG_UP(p, mid);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
