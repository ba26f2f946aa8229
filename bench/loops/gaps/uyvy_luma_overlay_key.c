/* Burn a caption into the luma of a UYVY line where its mask is set, leaving chroma alone; n counts pixel pairs. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *uyvy, const uint8_t *text, const uint8_t *mask, int pairs)
{
    for (int i = 0; i < pairs; i++) {
        if (mask[2 * i] & 0x80)
            uyvy[4 * i + 1] = text[2 * i];
        if (mask[2 * i + 1] & 0x80)
            uyvy[4 * i + 3] = text[2 * i + 1];
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
