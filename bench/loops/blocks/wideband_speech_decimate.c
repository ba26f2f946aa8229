/* Halve the sample rate of speech with a 12-tap low-pass filter. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define TAPS 12
static const int16_t lowpass[TAPS] = {
    118, 247, -803, -1874, 4310, 14386, 14386, 4310, -1874, -803, 247, 118
};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int16_t *in = a;
    int16_t *out = dst;

    for (size_t i = 0; i < n; i++, in += 2) {
        int32_t acc = 1 << 14;
        for (int t = 0; t < TAPS; t++)
            acc += in[t] * lowpass[t];
        acc >>= 15;
        out[i] = (int16_t)(acc > INT16_MAX ? INT16_MAX : acc < INT16_MIN ? INT16_MIN : acc);
    }
}
