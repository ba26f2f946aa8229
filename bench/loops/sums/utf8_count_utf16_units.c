/* Counts the UTF-16 code units that a UTF-8 string will need. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint64_t *units, const unsigned char *text, size_t length)
{
    size_t total = 0;
    for (const unsigned char *end = text + length; text < end; text++) {
        total += (*text & 0xc0) != 0x80;
        total += *text >= 0xf0;
    }
    *units = total;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
