/* Lowercases ASCII letters, keeps digits and turns every other byte into a hyphen. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(char *slug, const unsigned char *title, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        unsigned char c = title[i];
        if (c >= 'A' && c <= 'Z')
            c += 'a' - 'A';
        else if (!(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9'))
            c = '-';
        slug[i] = (char)c;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
