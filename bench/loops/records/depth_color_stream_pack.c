/* Pack BGRA colour and 16-bit depth into 5-byte RGBD wire records; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct __attribute__((packed)) {
    uint8_t r, g, b;
    uint16_t depth;
} RgbdPixel;

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    RgbdPixel *out = dst;
    const uint8_t *bgra = a;
    const uint16_t *depth = b;
    for (size_t x = 0; x < n; ++x) {
        out[x].r = bgra[4 * x + 2];
        out[x].g = bgra[4 * x + 1];
        out[x].b = bgra[4 * x + 0];
        out[x].depth = depth[x];
    }
}
