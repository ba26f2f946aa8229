/* Pull one channel out of interleaved 16-bit audio as floats, with a run-time channel count. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *mono, const int16_t *interleaved, size_t frames, int channels, int which)
{
    const int16_t *p = interleaved + which;
    while (frames--) {
        *mono++ = *p * (1.0f / 32768.0f);
        p += channels;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n, 2, *(const uint8_t *)b & 1);
}
