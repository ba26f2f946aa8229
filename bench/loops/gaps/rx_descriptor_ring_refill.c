/* Rearm receive descriptors with new buffer addresses, keeping their id and queue; n counts descriptors. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define DESC_OWN_HW 0x8000
#define BUF_SIZE 2048
#define HEADROOM 128

struct rx_desc { uint64_t addr; uint16_t len, id, flags, queue; };

__attribute__((noinline)) void row(struct rx_desc *ring, const uint16_t *slots, uint64_t base, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        struct rx_desc *d = &ring[i];
        d->addr = base + (uint64_t)slots[i] * BUF_SIZE + HEADROOM;
        d->len = BUF_SIZE - HEADROOM;
        d->flags |= DESC_OWN_HW;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, 0x100000000ull, (uint32_t)n);
}
