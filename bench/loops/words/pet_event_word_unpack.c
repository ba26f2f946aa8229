/* Pull crystal numbers, energy and time of flight out of 64-bit PET coincidence words. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct coincidence { uint16_t crystal_a, crystal_b, energy; int16_t tof; };

__attribute__((noinline)) void row(struct coincidence *ev, const uint64_t *list, const uint64_t *end)
{
    for (; list < end; list++, ev++) {
        uint64_t w = *list;
        ev->crystal_a = w & 0x7fff;
        ev->crystal_b = (w >> 15) & 0x7fff;
        ev->energy = (w >> 30) & 0xfff;
        ev->tof = (int16_t)((int)(((w >> 42) & 0x7ff) ^ 0x400) - 0x400);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (const uint64_t *)a + n);
}
