/* Computes the second-order prediction residual of both channels for a lossless audio coder. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int32_t *res, const int16_t *pcm, int frames)
{
    for (int i = 0; i < frames; i++) {
        res[0] = pcm[0] - 2 * pcm[-2] + pcm[-4];
        res[1] = pcm[1] - 2 * pcm[-1] + pcm[-3];
        pcm += 2;
        res += 2;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, (const int16_t *)a + 4, (int)n);
}
