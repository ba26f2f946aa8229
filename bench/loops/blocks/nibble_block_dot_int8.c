/* Dot blocks of 32 four-bit weights with blocks of 32 int8 activations, applying integer block scales. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define GROUP 32
typedef struct { int16_t scale; uint8_t nib[GROUP / 2]; } weight_block;
typedef struct { int16_t scale; int8_t q[GROUP]; } act_block;

__attribute__((noinline)) void row(int64_t *out, const weight_block *w, const act_block *x, size_t blocks)
{
    for (size_t k = 0; k < blocks; k++) {
        int sum = 0;
        for (int j = 0; j < GROUP / 2; j++) {
            sum += ((w[k].nib[j] & 15) - 8) * x[k].q[2 * j];
            sum += ((w[k].nib[j] >> 4) - 8) * x[k].q[2 * j + 1];
        }
        out[k] = (int64_t)sum * (w[k].scale * x[k].scale);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n / GROUP);
}
