/* Normalize RGB bytes to floats with a mean and deviation for each channel. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *tensor, const uint8_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; ++i) {
        tensor[0] = (pixels[0] - 123.675f) * (1.0f / 58.395f);
        tensor[1] = (pixels[1] - 116.28f) * (1.0f / 57.12f);
        tensor[2] = (pixels[2] - 103.53f) * (1.0f / 57.375f);
        tensor += 3;
        pixels += 3;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
