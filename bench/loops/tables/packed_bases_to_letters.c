/* Expand 4-bit nucleotide codes to IUPAC letters through a 16-entry table. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const char iupac[16] = {
    '=', 'A', 'C', 'M', 'G', 'R', 'S', 'V', 'T', 'W', 'Y', 'H', 'K', 'D', 'B', 'N'
};

__attribute__((noinline)) void row(char *text, const uint8_t *packed, size_t bases)
{
    size_t i;

    for (i = 0; i < bases / 2; i++) {
        text[2 * i] = iupac[packed[i] >> 4];
        text[2 * i + 1] = iupac[packed[i] & 15];
    }
    if (bases & 1)
        text[2 * i] = iupac[packed[i] >> 4];
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
