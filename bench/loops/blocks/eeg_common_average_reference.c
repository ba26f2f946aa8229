/* Subtracts the mean of eight EEG channels from each channel of a frame. */
#include <stddef.h>
#include <stdint.h>

#define CHANNELS 8

__attribute__((noinline)) void row(int16_t *out, const int16_t *in, int frames)
{
    for (int f = 0; f < frames; f++) {
        int sum = 0;
        for (int c = 0; c < CHANNELS; c++)
            sum += in[c];
        int mean = sum / CHANNELS;
        for (int c = 0; c < CHANNELS; c++)
            out[c] = (int16_t)((in[c] - mean) >> 1);
        in += CHANNELS;
        out += CHANNELS;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
