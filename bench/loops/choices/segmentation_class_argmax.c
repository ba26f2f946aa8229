/* Pick the best of four class scores per pixel, or 255 when none is confident; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const float *scores = a;
    uint8_t *labels = dst;

    for (size_t p = 0; p < n; p++, scores += 4) {
        float best = scores[0];
        uint8_t label = 0;
        for (int c = 1; c < 4; c++) {
            if (scores[c] > best) {
                best = scores[c];
                label = (uint8_t)c;
            }
        }
        labels[p] = best >= 0.25f ? label : 255;
    }
}
