/* Zigzag-encodes the differences between two columns of 32-bit readings. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint32_t *out, const uint32_t *cur, const uint32_t *prev, size_t count)
{
    const uint32_t *end = cur + count;
    while (cur != end) {
        uint32_t d = *cur++ - *prev++;
        *out++ = (d << 1) ^ (0u - (d >> 31));
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
