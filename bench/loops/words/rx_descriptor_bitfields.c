/* Read length, queue and error bit-fields from receive descriptors. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct rx_desc {
    uint32_t length : 14;
    uint32_t queue : 6;
    uint32_t vlan : 1;
    uint32_t crc_error : 1;
    uint32_t truncated : 1;
    uint32_t reserved : 8;
    uint32_t done : 1;
};

__attribute__((noinline)) void row(uint16_t *len, uint8_t *queue, const struct rx_desc *ring, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        len[i] = (uint16_t)(ring[i].length + 4 * ring[i].vlan);
        queue[i] = (ring[i].crc_error | ring[i].truncated) ? 0xff : ring[i].queue;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, (uint8_t *)dst + 2 * n, a, (unsigned)n);
}
