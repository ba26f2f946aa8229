/* Apply a run-time 3x3 Q8 calibration matrix to scanned RGB pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define CLAMP8(v) ((v) > 255 ? 255 : (v) < 0 ? 0 : (v))

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, size_t pixels, const int16_t *m)
{
    while (pixels--) {
        int r = in[0], g = in[1], b = in[2];
        for (int c = 0; c < 3; c++) {
            int v = (m[3 * c] * r + m[3 * c + 1] * g + m[3 * c + 2] * b + 128) >> 8;
            out[c] = (uint8_t)CLAMP8(v);
        }
        in += 3;
        out += 3;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *p = b;
    int16_t m[9];

    for (int k = 0; k < 9; k++)
        m[k] = (int16_t)((k % 4 == 0 ? 310 : -42) + (p[k] & 31));
    row(dst, a, n, m);
}
