/* Explicitly weighted mix of two 16-bit predictions into 10-bit 8x4 blocks; n counts columns */
#include <stddef.h>
#include <stdint.h>

struct pred_weights {
    int past, future;
    int bias;
    int shift;
};

static inline uint16_t clip10(int v)
{
    return (uint16_t)(v < 0 ? 0 : v > 1023 ? 1023 : v);
}

__attribute__((noinline)) void row(uint16_t *frame, int pitch, const int16_t *past, const int16_t *future,
                                   const struct pred_weights *wp, int width)
{
    const int shift = wp->shift;
    const int rounding = wp->bias * (1 << shift) + (1 << (shift - 1));

    for (int left = 0; left + 8 <= width; left += 8) {
        uint16_t *out = frame + left;
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 8; x++)
                out[x] = clip10((past[x] * wp->past + future[x] * wp->future + rounding) >> shift);
            past += 8;
            future += 8;
            out += pitch;
        }
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    struct pred_weights wp = { 83, 45, 9, 12 };
    row(dst, (int)n, a, b, &wp, (int)n);
}
