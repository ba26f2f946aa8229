/* Add 4x4 residual blocks to a predicted picture strip with a row pitch; n counts 4-pixel block rows, four to a block. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t clip_pixel(int v) { return v < 0 ? 0 : v > 255 ? 255 : (uint8_t)v; }

__attribute__((noinline)) void row(uint8_t *rec, const uint8_t *pred, ptrdiff_t pitch,
                                   const int16_t *res, int blocks)
{
    for (int blk = 0; blk < blocks; blk++) {
        for (int y = 0; y < 4; y++)
            for (int x = 0; x < 4; x++)
                rec[y * pitch + x] = clip_pixel(pred[y * pitch + x] + ((res[y * 4 + x] + 32) >> 6));
        rec += 4;
        pred += 4;
        res += 16;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (ptrdiff_t)((n + 47) & ~(size_t)15), b, (int)((n + 3) / 4));
}
