/* Pan a mono voice onto a 16-bit stereo bus with run-time Q14 gains. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline int16_t clip16(int32_t v)
{
    if (v > 32767) return 32767;
    if (v < -32768) return -32768;
    return (int16_t)v;
}

__attribute__((noinline)) void row(int16_t *out, const int16_t *bus, const int16_t *voice,
                                   size_t frames, int16_t gain_l, int16_t gain_r)
{
    for (size_t i = 0; i < frames; i++) {
        int32_t s = voice[i];
        out[2 * i] = clip16(bus[2 * i] + ((s * gain_l) >> 14));
        out[2 * i + 1] = clip16(bus[2 * i + 1] + ((s * gain_r) >> 14));
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    int pan = 2048 + 48 * *(const uint8_t *)b;
    row(dst, a, b, n, (int16_t)(16384 - pan), (int16_t)pan);
}
