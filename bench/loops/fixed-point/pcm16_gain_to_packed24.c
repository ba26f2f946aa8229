/* Applies a per-sample Q14 gain to 16-bit audio and stores saturated packed 24-bit samples. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const int16_t *pcm, const int16_t *gain, size_t samples)
{
    for (size_t i = 0; i < samples; i++) {
        int32_t v = (pcm[i] * gain[i] + 32) >> 6;
        if (v > 8388607)
            v = 8388607;
        else if (v < -8388608)
            v = -8388608;
        *out++ = (uint8_t)v;
        *out++ = (uint8_t)(v >> 8);
        *out++ = (uint8_t)(v >> 16);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
