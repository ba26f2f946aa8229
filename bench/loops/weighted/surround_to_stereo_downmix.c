/* Downmix 5.1 PCM to stereo with Q14 weights, dropping the LFE; n counts frames. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

enum { FL, FR, FC, LFE, SL, SR, CHANNELS };

__attribute__((noinline)) void row(int16_t *out, const int16_t *in, size_t frames)
{
    for (size_t f = 0; f < frames; f++) {
        int32_t centre = 4799 * in[FC];
        out[0] = (int16_t)((6786 * in[FL] + centre + 4799 * in[SL] + 8192) >> 14);
        out[1] = (int16_t)((6786 * in[FR] + centre + 4799 * in[SR] + 8192) >> 14);
        in += CHANNELS;
        out += 2;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
