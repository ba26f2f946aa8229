/* Convert interleaved big-endian 24-bit stereo into two left-justified 32-bit planes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define READ_S24BE(p) \
    ((int32_t)((uint32_t)(p)[0] << 24 | (uint32_t)(p)[1] << 16 | (uint32_t)(p)[2] << 8))

__attribute__((noinline)) void row(int32_t *left, int32_t *right, const unsigned char *in, size_t frames)
{
    while (frames--) {
        *left++ = READ_S24BE(in);
        in += 3;
        *right++ = READ_S24BE(in);
        in += 3;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, (int32_t *)dst + n, a, n);
}
