/* Repacks a BGRX framebuffer row as tight RGB, dropping the pad byte. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, int width)
{
    while (width-- > 0) {
        out[0] = in[2];
        out[1] = in[1];
        out[2] = in[0];
        in += 4;
        out += 3;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
