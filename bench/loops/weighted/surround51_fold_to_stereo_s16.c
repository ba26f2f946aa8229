/* Folds 16-bit 5.1 frames down to stereo with Q14 weights, leaving out the LFE. */
#include <stddef.h>
#include <stdint.h>

enum { FL, FR, FC, LFE, SL, SR, CHANNELS };

__attribute__((noinline)) void row(int16_t *out, const int16_t *in, size_t frames)
{
    for (size_t i = 0; i < frames; i++) {
        int32_t centre = in[FC] * 4799;
        out[0] = (int16_t)((in[FL] * 6786 + centre + in[SL] * 4799 + 8192) >> 14);
        out[1] = (int16_t)((in[FR] * 6786 + centre + in[SR] * 4799 + 8192) >> 14);
        in += CHANNELS;
        out += 2;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
