/* Horizontal 4-tap resize of RGBA with a 16.16 source position and per-pixel signed weights */
#include <stddef.h>
#include <stdint.h>

#define TAPS 4
#define WEIGHT_BITS 14

struct resize_plan {
    const int16_t *weights;
    uint32_t step;
};

static inline uint8_t finish(int acc)
{
    acc >>= WEIGHT_BITS;
    if (acc < 0)
        acc = 0;
    if (acc > 255)
        acc = 255;
    return (uint8_t)acc;
}

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, const struct resize_plan *plan, int width)
{
    const int16_t *w = plan->weights;
    const uint32_t step = plan->step;
    uint64_t where = 0;

    for (int x = 0; x < width; x++) {
        const uint8_t *px = in + (where >> 16) * 4;
        int r, g, b, a;
        r = g = b = a = 1 << (WEIGHT_BITS - 1);
        for (int t = 0; t < TAPS; t++) {
            r += px[4 * t + 0] * w[t];
            g += px[4 * t + 1] * w[t];
            b += px[4 * t + 2] * w[t];
            a += px[4 * t + 3] * w[t];
        }
        out[0] = finish(r);
        out[1] = finish(g);
        out[2] = finish(b);
        out[3] = finish(a);
        out += 4;
        w += TAPS;
        where += step;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    struct resize_plan plan = { b, 0x16a00 };
    row(dst, a, &plan, (int)n);
}
