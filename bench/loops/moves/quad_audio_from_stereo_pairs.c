/* Interleaves a front and a rear 16-bit stereo stream into four-channel frames. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int16_t *quad, const int16_t *front, const int16_t *rear, unsigned frames)
{
    for (; frames; frames--) {
        *quad++ = *front++;
        *quad++ = *front++;
        *quad++ = *rear++;
        *quad++ = *rear++;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (unsigned)n);
}
