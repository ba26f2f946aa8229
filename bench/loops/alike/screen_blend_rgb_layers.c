/* Screen blend of two RGB24 layers; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t screen(unsigned s, unsigned d)
{
    return (uint8_t)(255 - (255 - s) * (255 - d) / 255);
}

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *top, const uint8_t *bottom, int width)
{
    for (int x = 0; x < width; x++) {
        out[0] = screen(top[0], bottom[0]);
        out[1] = screen(top[1], bottom[1]);
        out[2] = screen(top[2], bottom[2]);
        out += 3;
        top += 3;
        bottom += 3;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
