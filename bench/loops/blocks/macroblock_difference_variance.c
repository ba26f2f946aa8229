/* Compute the variance of the difference of each 16x16 macroblock between two pitched pictures. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define MB 16

static inline uint32_t mb_variance(const uint8_t *src, const uint8_t *ref, size_t pitch)
{
    int sum = 0;
    uint32_t sq = 0;
    for (int r = 0; r < MB; r++, src += pitch, ref += pitch) {
        for (int c = 0; c < MB; c++) {
            const int d = src[c] - ref[c];
            sum += d;
            sq += (uint32_t)(d * d);
        }
    }
    return sq - (uint32_t)(((int64_t)sum * sum) >> 8);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *src = a, *ref = b;
    uint32_t *var = dst;
    const size_t count = n / (MB * MB);
    for (size_t i = 0; i < count; i++)
        var[i] = mb_variance(src + i * MB, ref + i * MB, count * MB);
}
