/* Measure the energy and zero-crossing count of 16-bit speech. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int16_t *pcm = a;
    int64_t energy = 0;
    unsigned crossings = 0;
    for (size_t i = 0; i < n; i++) {
        energy += (int32_t)pcm[i] * pcm[i];
        if ((pcm[i] ^ pcm[i + 1]) < 0)
            crossings++;
    }
    ((int64_t *)dst)[0] = energy;
    ((int64_t *)dst)[1] = crossings;
}
