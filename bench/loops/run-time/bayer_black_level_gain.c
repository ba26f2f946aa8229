/* Subtract black level and apply per-colour gain to a Bayer line described by a context; n counts pixel pairs. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct isp_line { const uint16_t *in; uint16_t *out; size_t pairs; uint16_t black, white, gain[2]; };

static inline uint16_t correct(const struct isp_line *s, uint32_t v, int colour)
{
    v = v > s->black ? v - s->black : 0;
    v = (v * s->gain[colour] + 512) >> 10;
    return (uint16_t)(v < s->white ? v : s->white);
}

__attribute__((noinline)) void row(struct isp_line *s)
{
    for (size_t x = 0; x < s->pairs; x++) {
        s->out[2 * x] = correct(s, s->in[2 * x], 0);
        s->out[2 * x + 1] = correct(s, s->in[2 * x + 1], 1);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const uint16_t *p = b;
    struct isp_line s = { a, dst, n, p[0] & 4095, p[1] | 0xf000, { 1024 + p[2] % 1024, 1024 + p[3] % 1024 } };
    row(&s);
}
