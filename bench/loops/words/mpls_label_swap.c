/* Replace the label of MPLS stack entries and decrement their TTL, stopping at zero. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define LABEL_SHIFT 12
#define LABEL_MASK  0xFFFFF000u
#define TC_S_MASK   0x00000F00u
#define TTL_MASK    0x000000FFu

__attribute__((noinline)) void row(uint32_t *out, const uint32_t *entry, const uint32_t *label, size_t count)
{
    const uint32_t *end = entry + count;
    while (entry < end) {
        uint32_t e = *entry++;
        uint32_t ttl = e & TTL_MASK;
        if (ttl)
            ttl--;
        *out++ = ((*label++ << LABEL_SHIFT) & LABEL_MASK) | (e & TC_S_MASK) | ttl;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
