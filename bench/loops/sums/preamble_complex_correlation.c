/* Correlate 8-bit IQ samples with the conjugate of a reference preamble; n counts complex samples. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { int8_t i, q; } cs8;

__attribute__((noinline)) void row(int64_t corr[2], const cs8 *rx, const cs8 *ref, size_t len)
{
    int64_t re = 0, im = 0;

    for (size_t k = 0; k < len; k++) {
        re += rx[k].i * ref[k].i + rx[k].q * ref[k].q;
        im += rx[k].q * ref[k].i - rx[k].i * ref[k].q;
    }
    corr[0] = re;
    corr[1] = im;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
