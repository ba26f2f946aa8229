/* Changes the width of interleaved float stereo by scaling its side signal. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *out, const float *in, uint32_t frames, float width)
{
    for (uint32_t i = 0; i < frames; i++) {
        float mid = 0.5f * (in[0] + in[1]);
        float side = 0.5f * (in[0] - in[1]) * width;
        *out++ = mid + side;
        *out++ = mid - side;
        in += 2;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (uint32_t)n, 1.0f + *(const float *)b);
}
