/* Expand blocks of 16 four-bit weights with an integer scale and minimum to int16; n counts weight pairs, eight to a block. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define QK 16

typedef struct { uint8_t scale; int8_t min; uint8_t qs[QK / 2]; } block_q4;

__attribute__((noinline)) void row(int16_t *y, const block_q4 *x, size_t nb)
{
    for (size_t i = 0; i < nb; i++) {
        const int d = x[i].scale;
        const int m = x[i].min * 16;

        for (int j = 0; j < QK / 2; ++j) {
            y[i * QK + j] = (int16_t)((x[i].qs[j] & 0x0F) * d + m);
            y[i * QK + j + QK / 2] = (int16_t)((x[i].qs[j] >> 4) * d + m);
        }
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (n + 7) / 8);
}
