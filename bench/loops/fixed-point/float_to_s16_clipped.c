/* Float samples to 16-bit with gain, clipping and rounding away from zero */
#include <stddef.h>
#include <stdint.h>

static inline int16_t to_pcm16(float v)
{
    if (v > 32767.0f)
        v = 32767.0f;
    else if (v < -32768.0f)
        v = -32768.0f;
    return (int16_t)(v + (v < 0.0f ? -0.5f : 0.5f));
}

__attribute__((noinline)) void row(int16_t *pcm, const float *samples, int count, float gain)
{
    const float full_scale = gain * 32768.0f;
    while (count--)
        *pcm++ = to_pcm16(*samples++ * full_scale);
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    (void)b;
    row(dst, a, (int)n, 1.06f);
}
