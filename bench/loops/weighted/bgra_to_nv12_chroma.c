/* BT.709 interleaved chroma from horizontal pairs of BGRA pixels; n counts pixel pairs. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static int to_u(int r, int g, int b) { return (112 * b - 86 * g - 26 * r + 0x8080) >> 8; }
static int to_v(int r, int g, int b) { return (112 * r - 102 * g - 10 * b + 0x8080) >> 8; }

__attribute__((noinline)) void row(const uint8_t *src_bgra, uint8_t *dst_uv, int pairs)
{
    for (int x = 0; x < pairs; ++x) {
        int b = (src_bgra[0] + src_bgra[4] + 1) >> 1;
        int g = (src_bgra[1] + src_bgra[5] + 1) >> 1;
        int r = (src_bgra[2] + src_bgra[6] + 1) >> 1;
        dst_uv[0] = (uint8_t)to_u(r, g, b);
        dst_uv[1] = (uint8_t)to_v(r, g, b);
        src_bgra += 8;
        dst_uv += 2;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(a, dst, (int)n);
}
