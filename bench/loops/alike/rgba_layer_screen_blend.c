/* Applies the screen blend mode to all four channels of two RGBA layers. */
#include <stddef.h>
#include <stdint.h>

struct pixel { uint8_t r, g, b, a; };

static inline uint8_t screen(unsigned s, unsigned d)
{
    unsigned t = s * d + 128;
    return (uint8_t)(s + d - ((t + (t >> 8)) >> 8));
}

__attribute__((noinline)) void row(struct pixel *out, const struct pixel *top, const struct pixel *base, int count)
{
    for (int i = 0; i < count; i++) {
        out[i].r = screen(top[i].r, base[i].r);
        out[i].g = screen(top[i].g, base[i].g);
        out[i].b = screen(top[i].b, base[i].b);
        out[i].a = screen(top[i].a, base[i].a);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
