/* Equalizes complex subcarriers against a channel estimate with a noise term. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *eq, const float *rx, const float *chan, int carriers, float noise)
{
    for (int k = 0; k < carriers; k++) {
        float yr = rx[2 * k], yi = rx[2 * k + 1];
        float hr = chan[2 * k], hi = chan[2 * k + 1];
        float g = 1.0f / (hr * hr + hi * hi + noise);
        eq[2 * k] = (yr * hr + yi * hi) * g;
        eq[2 * k + 1] = (yi * hr - yr * hi) * g;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const float *p = b;
    row(dst, a, b, (int)n, 0.01f + 0.1f * p[0] * p[0]);
}
