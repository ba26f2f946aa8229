/* Hexadecimal text to bytes, collecting one bad-digit flag that is stored after the output */
#include <stddef.h>
#include <stdint.h>

#define NOT_HEX 0x10u

static inline unsigned digit_value(unsigned char ch)
{
    if (ch >= '0' && ch <= '9')
        return ch - '0';
    ch |= 0x20;
    if (ch >= 'a' && ch <= 'f')
        return ch - 'a' + 10;
    return NOT_HEX;
}

__attribute__((noinline)) void row(uint8_t *data, const unsigned char *text, int bytes, uint8_t *failed)
{
    unsigned seen = 0;

    for (int i = 0; i < bytes; i++) {
        unsigned high = digit_value(*text++);
        unsigned low = digit_value(*text++);
        seen |= high | low;
        data[i] = (uint8_t)(high << 4 | (low & 15));
    }
    *failed = (seen & NOT_HEX) != 0;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    (void)b;
    row(dst, a, (int)n, (uint8_t *)dst + n);
}
