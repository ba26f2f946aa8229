/* Window 16-bit scanner samples to bytes, reading the settings through a struct on each pixel. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct voi_context {
    int width;
    int low, high;
    int slope_q16;
    uint16_t stored_mask;
};

__attribute__((noinline)) void row(const struct voi_context *ctx, uint8_t *out, const uint16_t *in)
{
    for (int x = 0; x < ctx->width; x++) {
        int v = in[x] & ctx->stored_mask;
        if (v < ctx->low) v = ctx->low;
        if (v > ctx->high) v = ctx->high;
        out[x] = (uint8_t)(((v - ctx->low) * ctx->slope_q16) >> 16);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *s = b;
    int low = 600 + s[0], span = 1500 + 4 * s[1];
    struct voi_context ctx = { (int)n, low, low + span, (255 << 16) / span, 0x0FFF };
    row(&ctx, dst, a);
}
