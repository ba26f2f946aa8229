/* Steer a beam by summing two int16 IQ antenna channels with run-time complex weights. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t re, im; } cint16;

__attribute__((noinline)) void row(cint16 *beam, const cint16 *e0, const cint16 *e1, size_t n, cint16 w0, cint16 w1)
{
    for (size_t i = 0; i < n; i++) {
        int32_t re = e0[i].re * w0.re - e0[i].im * w0.im + e1[i].re * w1.re - e1[i].im * w1.im;
        int32_t im = e0[i].re * w0.im + e0[i].im * w0.re + e1[i].re * w1.im + e1[i].im * w1.re;
        beam[i].re = (int16_t)(re >> 15);
        beam[i].im = (int16_t)(im >> 15);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const cint16 *p = b;
    cint16 w0 = { p[0].re / 4, p[0].im / 4 }, w1 = { p[1].re / 4, p[1].im / 4 };
    row(dst, a, p + 16, n, w0, w1);
}
