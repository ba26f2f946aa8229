/* Multiply a spectrum by the conjugate of another and normalize by their mean power. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { float re, im; } cpx;

__attribute__((noinline)) void row(cpx *out, const float *x, const float *y, int bins)
{
    for (int k = 0; k < bins; k++) {
        const float xr = x[2 * k], xi = x[2 * k + 1];
        const float yr = y[2 * k], yi = y[2 * k + 1];
        const float w = 2.0f / (xr * xr + xi * xi + yr * yr + yi * yi + 1e-6f);
        out[k].re = (xr * yr + xi * yi) * w;
        out[k].im = (xi * yr - xr * yi) * w;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (int)n);
}
