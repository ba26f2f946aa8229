/* Splits 64-bit event camera words into relative time, pixel address and polarity. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint32_t *time, uint32_t *address, int8_t *polarity,
                                   const uint64_t *events, int count, uint32_t origin)
{
    for (int i = 0; i < count; i++) {
        uint64_t e = events[i];
        uint32_t x = (uint32_t)(e & 0x7ff);
        uint32_t y = (uint32_t)(e >> 11 & 0x3ff);
        time[i] = (uint32_t)(e >> 24) - origin;
        address[i] = y * 1280 + x;
        polarity[i] = (int8_t)((int)(e >> 21 & 1) * 2 - 1);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    uint32_t *p = dst;
    row(p, p + n, (int8_t *)(p + 2 * n), a, (int)n, *(const uint32_t *)b);
}
