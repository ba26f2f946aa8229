/* Parse network-order MPLS label stack entries into their fields; n counts entries. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct mpls_decoded { uint32_t label; uint8_t tc, bos; uint16_t ttl; };

static inline uint32_t be32_to_host(uint32_t v)
{
    return v >> 24 | (v >> 8 & 0xff00) | (v << 8 & 0xff0000) | v << 24;
}

__attribute__((noinline)) void row(struct mpls_decoded *d, const uint32_t *lse, size_t nb)
{
    for (size_t i = 0; i < nb; i++) {
        uint32_t entry = be32_to_host(lse[i]);
        d[i].label = entry >> 12;
        d[i].tc = (entry >> 9) & 7;
        d[i].bos = (entry >> 8) & 1;
        d[i].ttl = entry & 0xff;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
