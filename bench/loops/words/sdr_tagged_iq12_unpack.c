/* Sign-extends 12-bit I and Q fields from 32-bit words and saves the tag byte apart. */
#include <stddef.h>
#include <stdint.h>

static inline int16_t sign12(uint32_t v)
{
    return (int16_t)((int)((v & 0xfff) ^ 0x800) - 0x800);
}

__attribute__((noinline)) void row(int16_t *iq, uint8_t *tags, const uint32_t *wire, size_t samples)
{
    for (size_t i = 0; i < samples; i++) {
        uint32_t w = wire[i];
        iq[2 * i] = sign12(w);
        iq[2 * i + 1] = sign12(w >> 12);
        tags[i] = (uint8_t)(w >> 24);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, (uint8_t *)dst + 4 * n, a, n);
}
