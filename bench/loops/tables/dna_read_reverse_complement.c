/* Reverse-complements a DNA read, looking each base up by the low three bits of its letter. */
#include <stddef.h>
#include <stdint.h>

static const char complement[8] = { 'N', 'T', 'N', 'G', 'A', 'A', 'N', 'C' };

__attribute__((noinline)) void row(char *out, const unsigned char *bases, size_t length)
{
    const unsigned char *p = bases + length;
    while (p != bases)
        *out++ = complement[*--p & 7];
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
