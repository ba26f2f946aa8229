/* Two RGBA rows to 2x2-subsampled U and V planes; n counts chroma samples */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(const uint8_t *upper, const uint8_t *lower,
                                   uint8_t *cb, uint8_t *cr, int chroma_width)
{
    for (int i = 0; i < chroma_width; i++) {
        int r = (upper[0] + upper[4] + lower[0] + lower[4] + 2) >> 2;
        int g = (upper[1] + upper[5] + lower[1] + lower[5] + 2) >> 2;
        int b = (upper[2] + upper[6] + lower[2] + lower[6] + 2) >> 2;
        cb[i] = (uint8_t)(((225 * b - 52 * r - 173 * g + 256) >> 9) + 128);
        cr[i] = (uint8_t)(((225 * r - 204 * g - 21 * b + 256) >> 9) + 128);
        upper += 8;
        lower += 8;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    uint8_t *planes = dst;
    row(a, b, planes, planes + n, (int)n);
}
