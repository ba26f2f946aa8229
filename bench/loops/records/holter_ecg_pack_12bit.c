/* Pack two ECG leads of 12-bit samples into 3-byte frames whose middle byte holds both high nibbles. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(unsigned char *frame, const short *lead1, const short *lead2, long frames)
{
    while (frames-- > 0) {
        int u = *lead1++, v = *lead2++;
        *frame++ = (unsigned char)u;
        *frame++ = (unsigned char)(((u >> 8) & 0x0f) | ((v >> 4) & 0xf0));
        *frame++ = (unsigned char)v;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (long)n);
}
