/* Form a bone image as a run-time weighted difference of low and high energy X-ray exposures. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint16_t *bone, const uint16_t *low, const uint16_t *high, int width,
                                   int w_low, int w_high, int pedestal)
{
    for (int x = 0; x < width; x++) {
        int v = ((low[x] * w_low - high[x] * w_high + 512) >> 10) + pedestal;
        bone[x] = (uint16_t)(v < 0 ? 0 : v > 65535 ? 65535 : v);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *p = b;
    row(dst, a, (const uint16_t *)b + 32, (int)n, 900 + p[0], 480 + p[1], 2048);
}
