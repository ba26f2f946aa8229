/* Sign-extend 12-bit I and Q fields out of 32-bit radio capture words; n counts words. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define SEXT12(v) ((int16_t)((int)(((v) & 0xfffu) ^ 0x800u) - 0x800))

/* bits 31..24: flags, 23..12: I, 11..0: Q */
__attribute__((noinline)) void row(int16_t *iq, const uint32_t *words, size_t len)
{
    const uint32_t *end = words + len;

    while (words < end) {
        uint32_t w = *words++;
        *iq++ = SEXT12(w >> 12);
        *iq++ = SEXT12(w);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
