/* Reverse the bits of each byte of a bitstream through a 256-entry table. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define REV(v) (((v) & 1) << 7 | ((v) & 2) << 5 | ((v) & 4) << 3 | ((v) & 8) << 1 | \
                ((v) & 16) >> 1 | ((v) & 32) >> 3 | ((v) & 64) >> 5 | ((v) & 128) >> 7)
#define T4(v)  REV(v), REV(v + 1), REV(v + 2), REV(v + 3)
#define T16(v) T4(v), T4(v + 4), T4(v + 8), T4(v + 12)
#define T64(v) T16(v), T16(v + 16), T16(v + 32), T16(v + 48)
static const unsigned char mirrored[256] = { T64(0), T64(64), T64(128), T64(192) };

__attribute__((noinline)) void row(unsigned char *out, const unsigned char *in, int len)
{
    for (int i = 0; i < len; i++)
        out[i] = mirrored[in[i]];
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n);
}
