/* Encode groups of five bytes as eight base32 characters. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

__attribute__((noinline)) void row(char *text, const uint8_t *in, size_t groups)
{
    for (size_t g = 0; g < groups; g++, in += 5, text += 8) {
        text[0] = alphabet[in[0] >> 3];
        text[1] = alphabet[(in[0] & 7) << 2 | in[1] >> 6];
        text[2] = alphabet[(in[1] >> 1) & 31];
        text[3] = alphabet[(in[1] & 1) << 4 | in[2] >> 4];
        text[4] = alphabet[(in[2] & 15) << 1 | in[3] >> 7];
        text[5] = alphabet[(in[3] >> 2) & 31];
        text[6] = alphabet[(in[3] & 3) << 3 | in[4] >> 5];
        text[7] = alphabet[in[4] & 31];
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
