/* Expand packed 4-bit grey pixels to bytes through a 16-entry panel response curve. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const uint8_t response[16] = {
    0, 4, 10, 19, 30, 43, 58, 74, 92, 112, 133, 155, 178, 203, 228, 255
};

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *packed, size_t bytes)
{
    while (bytes--) {
        uint8_t v = *packed++;
        *out++ = response[v >> 4];
        *out++ = response[v & 15];
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
