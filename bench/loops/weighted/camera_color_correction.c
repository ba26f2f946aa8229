/* Apply a run-time Q8 3x3 colour correction matrix to RGB24 pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t clamp8(int v) { return v < 0 ? 0 : v > 255 ? 255 : (uint8_t)v; }

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, const int16_t *ccm, int width)
{
    const int rr = ccm[0], rg = ccm[1], rb = ccm[2];
    const int gr = ccm[3], gg = ccm[4], gb = ccm[5];
    const int br = ccm[6], bg = ccm[7], bb = ccm[8];
    for (int x = 0; x < width; x++, in += 3, out += 3) {
        int r = in[0], g = in[1], b = in[2];
        out[0] = clamp8((rr * r + rg * g + rb * b + 128) >> 8);
        out[1] = clamp8((gr * r + gg * g + gb * b + 128) >> 8);
        out[2] = clamp8((br * r + bg * g + bb * b + 128) >> 8);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *seed = b;
    int16_t ccm[9];
    for (int i = 0; i < 9; i++)
        ccm[i] = (int16_t)(i % 4 == 0 ? 340 + (seed[i] & 63) : -30 - (seed[i] & 31));
    row(dst, a, ccm, (int)n);
}
