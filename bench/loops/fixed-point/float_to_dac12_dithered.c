/* Scale floats, add dither and clamp to offset-binary 12-bit DAC codes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const float *signal = a;
    const float *dither = b;
    uint16_t *code = dst;
    for (size_t i = 0; i < n; i++) {
        float v = signal[i] * 2200.0f + dither[i] + 2048.5f;
        v = v < 0.0f ? 0.0f : v;
        v = v > 4095.0f ? 4095.0f : v;
        code[i] = (uint16_t)(int)v;
    }
}
