/* One-tap MMSE equalizer on interleaved complex subcarriers; n counts subcarriers. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *x, const float *y, const float *h, float noise, int nof_re)
{
    for (int i = 0; i < nof_re; i++) {
        float yr = y[2 * i], yi = y[2 * i + 1];
        float hr = h[2 * i], hi = h[2 * i + 1];
        float inv = 1.0f / (hr * hr + hi * hi + noise);

        x[2 * i] = (yr * hr + yi * hi) * inv;
        x[2 * i + 1] = (yi * hr - yr * hi) * inv;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, 0.05f, (int)n);
}
