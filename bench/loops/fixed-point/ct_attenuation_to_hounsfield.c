/* Convert reconstructed float attenuation to rounded, clamped Hounsfield units. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int16_t *hu, const float *mu, int count)
{
    for (int i = 0; i < count; i++) {
        float v = (mu[i] - 0.192f) * (1000.0f / 0.192f);
        if (v < -1024.0f)
            v = -1024.0f;
        else if (v > 3071.0f)
            v = 3071.0f;
        hu[i] = (int16_t)(v < 0.0f ? v - 0.5f : v + 0.5f);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n);
}
