/* Invert the samples above a run-time threshold, called in place on a copy of the input. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, size_t len, uint8_t threshold)
{
    for (size_t i = 0; i < len; i++)
        out[i] = in[i] > threshold ? (uint8_t)(255 - in[i]) : in[i];
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    uint8_t *image = dst;
    const uint8_t *src = a;
    for (size_t i = 0; i < n; i++)
        image[i] = src[i];
    row(image, image, n, (uint8_t)(96 + (*(const uint8_t *)b & 63)));
}
