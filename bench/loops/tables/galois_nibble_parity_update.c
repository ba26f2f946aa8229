/* Erasure coding: multiply by a GF(256) constant through two nibble tables and xor into parity; n counts bytes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct gf_split { uint8_t lo[16], hi[16]; };

__attribute__((noinline)) void row(uint8_t *parity, const uint8_t *data, const struct gf_split *t, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        uint8_t s = data[i];
        parity[i] ^= t->lo[s & 0x0f] ^ t->hi[s >> 4];
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
