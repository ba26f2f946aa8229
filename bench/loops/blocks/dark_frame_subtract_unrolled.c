/* Subtract a dark frame with a floor of zero, unrolled by four with a tail. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define SUB0(p, q) ((p) > (q) ? (uint16_t)((p) - (q)) : 0)

__attribute__((noinline)) void row(uint16_t *out, const uint16_t *light, const uint16_t *dark, size_t count)
{
    size_t blocks = count >> 2;
    while (blocks > 0) {
        out[0] = SUB0(light[0], dark[0]);
        out[1] = SUB0(light[1], dark[1]);
        out[2] = SUB0(light[2], dark[2]);
        out[3] = SUB0(light[3], dark[3]);
        out += 4; light += 4; dark += 4;
        blocks--;
    }
    for (size_t i = 0; i < (count & 3); i++)
        out[i] = SUB0(light[i], dark[i]);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
