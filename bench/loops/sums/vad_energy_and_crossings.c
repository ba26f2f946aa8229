/* Measure the energy and the zero crossings of a speech frame. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int16_t *pcm = a;
    uint64_t energy = 0, *result = dst;
    unsigned crossings = 0;

    for (size_t i = 1; i <= n; i++) {
        energy += (uint32_t)(pcm[i] * pcm[i]);
        crossings += (pcm[i] ^ pcm[i - 1]) < 0;
    }
    result[0] = energy;
    result[1] = crossings;
}
