/* Write RGB24 pixels into an RGBA row at a run-time brightness, leaving the alpha bytes alone. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *rgba, const uint8_t *rgb, size_t pixels, uint8_t brightness)
{
    const unsigned scale = brightness + 1u;
    for (size_t i = 0; i < pixels; i++) {
        rgba[4 * i + 0] = (uint8_t)(rgb[3 * i + 0] * scale >> 8);
        rgba[4 * i + 1] = (uint8_t)(rgb[3 * i + 1] * scale >> 8);
        rgba[4 * i + 2] = (uint8_t)(rgb[3 * i + 2] * scale >> 8);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n, *(const uint8_t *)b | 0x80);
}
