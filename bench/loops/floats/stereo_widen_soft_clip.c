/* Widen interleaved stereo through mid/side and apply a cubic soft clipper. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline float soft_clip(float v)
{
    if (v > 1.0f) v = 1.0f;
    if (v < -1.0f) v = -1.0f;
    return v * (1.5f - 0.5f * v * v);
}

__attribute__((noinline)) void row(float *out, const float *in, int samples)
{
    for (int i = 0; i < samples; i += 2) {
        float mid = (in[i] + in[i + 1]) * 0.5f;
        float side = (in[i] - in[i + 1]) * 0.7f;
        out[i] = soft_clip(mid + side);
        out[i + 1] = soft_clip(mid - side);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)(2 * n));
}
