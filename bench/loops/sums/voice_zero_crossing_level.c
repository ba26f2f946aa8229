/* Zero-crossing count and summed magnitude for voice activity detection; n counts samples. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const int16_t *pcm = a;
    uint32_t *features = dst;
    uint32_t crossings = 0, level = 0;

    for (size_t i = 1; i <= n; i++) {
        int s = pcm[i];
        crossings += (s ^ pcm[i - 1]) < 0;
        level += (uint32_t)(s < 0 ? -s : s);
    }
    features[0] = crossings;
    features[1] = level;
}
