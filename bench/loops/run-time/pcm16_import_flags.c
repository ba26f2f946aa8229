/* Import 16-bit PCM with optional byte swap, sign flip and attenuation chosen by invariant flags. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

enum { PCM_SWAP = 1, PCM_UNSIGNED = 2, PCM_PAD_6DB = 4 };

__attribute__((noinline)) void row(int16_t *out, const uint16_t *in, int samples, unsigned flags)
{
    for (int i = 0; i < samples; i++) {
        uint16_t v = in[i];
        if (flags & PCM_SWAP)
            v = (uint16_t)(v << 8 | v >> 8);
        if (flags & PCM_UNSIGNED)
            v ^= 0x8000;
        out[i] = (flags & PCM_PAD_6DB) ? (int16_t)v >> 1 : (int16_t)v;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n, PCM_SWAP | (*(const uint8_t *)b & (PCM_UNSIGNED | PCM_PAD_6DB)));
}
