/* Converts offset-binary 8-bit IQ to 16 bits, optionally swapping I with Q or inverting the spectrum. */
#include <stddef.h>
#include <stdint.h>

enum { SWAP_IQ = 1, INVERT_SPECTRUM = 2 };

__attribute__((noinline)) void row(int16_t *out, const uint8_t *in, size_t samples, unsigned flags)
{
    for (size_t k = 0; k < samples; k++) {
        int i = (2 * in[2 * k] - 255) * 128;
        int q = (2 * in[2 * k + 1] - 255) * 128;
        if (flags & SWAP_IQ) {
            int t = i;
            i = q;
            q = t;
        }
        if (flags & INVERT_SPECTRUM)
            q = -q;
        out[2 * k] = (int16_t)i;
        out[2 * k + 1] = (int16_t)q;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n, *(const uint8_t *)b & 3);
}
