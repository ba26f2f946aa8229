/* Vertical scaler step: weighted mix of two byte rows, unrolled by two with an odd tail */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *first, const uint8_t *second,
                                   int bytes, int phase)
{
    const int keep = 256 - phase;
    int i = 0;

    for (; i + 2 <= bytes; i += 2) {
        out[i] = (uint8_t)((first[i] * keep + second[i] * phase + 128) >> 8);
        out[i + 1] = (uint8_t)((first[i + 1] * keep + second[i + 1] * phase + 128) >> 8);
    }
    if (i < bytes)
        out[i] = (uint8_t)((first[i] * keep + second[i] * phase + 128) >> 8);
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const uint8_t *second = b;
    row(dst, a, second, (int)n, second[n] | 1);
}
