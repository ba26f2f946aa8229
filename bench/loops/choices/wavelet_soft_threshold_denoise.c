/* Shrinks float wavelet coefficients towards zero by a threshold. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *out, const float *coef, int count, float threshold)
{
    for (int i = 0; i < count; i++) {
        float c = coef[i];
        if (c > threshold)
            out[i] = c - threshold;
        else if (c < -threshold)
            out[i] = c + threshold;
        else
            out[i] = 0.0f;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n, 0.25f + 0.125f * *(const float *)b);
}
