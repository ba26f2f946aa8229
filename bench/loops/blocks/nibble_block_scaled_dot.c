/* Dot blocks of 32 4-bit weights with blocks of 32 int8 activations, one scaled result a block. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define GROUP 32
typedef struct { uint8_t scale, zero; uint8_t q[GROUP / 2]; } weight_block;
typedef struct { int8_t q[GROUP]; } act_block;

__attribute__((noinline)) void row(int32_t *out, const weight_block *w, const act_block *x, int nblocks)
{
    for (int i = 0; i < nblocks; i++) {
        const int zero = w[i].zero & 15;
        int sum = 0;
        for (int j = 0; j < GROUP / 2; j++) {
            sum += ((w[i].q[j] & 15) - zero) * x[i].q[2 * j];
            sum += ((w[i].q[j] >> 4) - zero) * x[i].q[2 * j + 1];
        }
        out[i] = sum * w[i].scale;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (int)(n / GROUP));
}
