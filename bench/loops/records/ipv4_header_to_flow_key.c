/* Turn 20-byte IPv4 headers into 12-byte host-order flow keys. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct flow_key {
    uint32_t saddr, daddr;
    uint16_t length;
    uint8_t proto, dscp;
};

static inline uint32_t get_be32(const uint8_t *p)
{
    return (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
}

__attribute__((noinline)) void row(struct flow_key *keys, const uint8_t *headers, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        const uint8_t *h = headers + (size_t)i * 20;
        keys[i].saddr = get_be32(h + 12);
        keys[i].daddr = get_be32(h + 16);
        keys[i].length = (uint16_t)(h[2] << 8 | h[3]);
        keys[i].proto = h[9];
        keys[i].dscp = h[1] >> 2;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (unsigned)(n * 4 / 5));
}
