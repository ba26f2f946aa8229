/* Unmask a WebSocket payload four bytes at a time, then the tail; n counts bytes. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *in, const uint8_t key[4], size_t len)
{
    const uint8_t k0 = key[0], k1 = key[1], k2 = key[2], k3 = key[3];
    size_t i = 0;

    for (; i + 4 <= len; i += 4) {
        out[i + 0] = in[i + 0] ^ k0;
        out[i + 1] = in[i + 1] ^ k1;
        out[i + 2] = in[i + 2] ^ k2;
        out[i + 3] = in[i + 3] ^ k3;
    }
    for (; i < len; i++)
        out[i] = in[i] ^ key[i & 3];
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
