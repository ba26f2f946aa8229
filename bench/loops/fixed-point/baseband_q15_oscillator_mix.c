/* Multiplies Q15 complex samples by an oscillator with rounding and saturation. */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t re, im; } cq15;

static inline int32_t mul_round(int16_t x, int16_t y)
{
    return (x * y + 0x4000) >> 15;
}

static inline int16_t sat16(int32_t v)
{
    if (v > 32767) return 32767;
    if (v < -32768) return -32768;
    return (int16_t)v;
}

__attribute__((noinline)) void row(cq15 *out, const cq15 *in, const cq15 *osc, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        cq15 s = in[i], o = osc[i];
        out[i].re = sat16(mul_round(s.re, o.re) - mul_round(s.im, o.im));
        out[i].im = sat16(mul_round(s.re, o.im) + mul_round(s.im, o.re));
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
