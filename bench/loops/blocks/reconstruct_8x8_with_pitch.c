/* Add rounded 8x8 residual blocks to a prediction in a picture with a row pitch. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef uint8_t pixel;

static inline pixel clip_pixel(int v) { return (pixel)(v > 255 ? 255 : v < 0 ? 0 : v); }

__attribute__((noinline)) void row(pixel *recon, const pixel *pred, ptrdiff_t pitch, const int16_t *res)
{
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++)
            recon[x] = clip_pixel(pred[x] + ((res[x] + 32) >> 6));
        recon += pitch;
        pred += pitch;
        res += 8;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    size_t blocks = n / 64;
    for (size_t i = 0; i < blocks; i++)
        row((pixel *)dst + 8 * i, (const pixel *)a + 8 * i, (ptrdiff_t)(8 * blocks),
            (const int16_t *)b + 64 * i);
}
