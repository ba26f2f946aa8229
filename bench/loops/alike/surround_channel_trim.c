/* Attenuate each channel of 5.1 16-bit audio by its own Q15 constant. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define CHANNELS 6
static const int16_t trim_q15[CHANNELS] = { 29205, 29205, 32767, 16423, 23198, 23198 };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int16_t *in = a;
    int16_t *out = dst;
    for (size_t f = 0; f < n; f++)
        for (int ch = 0; ch < CHANNELS; ch++)
            out[f * CHANNELS + ch] = (int16_t)((in[f * CHANNELS + ch] * trim_q15[ch] + 16384) >> 15);
}
