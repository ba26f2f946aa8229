/* Subtracts the black level from 12-bit raw samples and applies a Q10 shading gain map. */
#include <stddef.h>
#include <stdint.h>

#define BLACK 256
#define WHITE 4095

__attribute__((noinline)) void row(uint16_t *out, const uint16_t *raw, const uint16_t *gain, int width)
{
    for (int x = 0; x < width; x++) {
        uint32_t v = raw[x] >> 4;
        v = v > BLACK ? v - BLACK : 0;
        v = (v * (1024u + (gain[x] >> 6)) + 512) >> 10;
        out[x] = (uint16_t)(v < WHITE ? v : WHITE);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
