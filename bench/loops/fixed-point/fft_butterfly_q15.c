/* One scaled radix-2 pass of a 16-bit fixed-point FFT; n counts butterflies */
#include <stddef.h>
#include <stdint.h>

struct cint16 {
    int16_t re, im;
};

__attribute__((noinline)) void row(struct cint16 *out, const struct cint16 *in, const struct cint16 *twiddle, int half)
{
    const struct cint16 *in_hi = in + half;
    struct cint16 *out_hi = out + half;

    for (int left = half; left > 0; left--) {
        int tr = ((in_hi->re * twiddle->re) >> 16) - ((in_hi->im * twiddle->im) >> 16);
        int ti = ((in_hi->re * twiddle->im) >> 16) + ((in_hi->im * twiddle->re) >> 16);
        int ur = in->re >> 1;
        int ui = in->im >> 1;

        out->re = (int16_t)(ur + tr);
        out->im = (int16_t)(ui + ti);
        out_hi->re = (int16_t)(ur - tr);
        out_hi->im = (int16_t)(ui - ti);
        in++;
        in_hi++;
        out++;
        out_hi++;
        twiddle++;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
