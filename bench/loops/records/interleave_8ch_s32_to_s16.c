/* Eight 32-bit planes to interleaved 16-bit frames */
#include <stddef.h>
#include <stdint.h>

#define CHANNELS 8

__attribute__((noinline)) void row(int16_t *out, const int32_t *const *planes, int frames)
{
    for (int i = 0; i < frames; i++)
        for (int ch = 0; ch < CHANNELS; ch++)
            *out++ = (int16_t)(planes[ch][i] >> 16);
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const int32_t *planes[CHANNELS];

    for (size_t k = 0; k < CHANNELS / 2; k++) {
        planes[k] = (const int32_t *)a + k * (n + 16);
        planes[k + CHANNELS / 2] = (const int32_t *)b + k * (n + 16);
    }
    row(dst, planes, (int)n);
}
