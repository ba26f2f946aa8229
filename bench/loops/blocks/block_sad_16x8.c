/* Sum of absolute differences for each 16x8 block in a strip; n counts columns */
#include <stddef.h>
#include <stdint.h>

static inline int distance(int p, int q)
{
    int d = p - q;
    return d < 0 ? -d : d;
}

static uint32_t block_cost(const uint8_t *cur, ptrdiff_t cur_pitch, const uint8_t *ref, ptrdiff_t ref_pitch)
{
    int cost = 0;
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 16; x++)
            cost += distance(cur[x], ref[x]);
        cur += cur_pitch;
        ref += ref_pitch;
    }
    return (uint32_t)cost;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *cur = a;
    const uint8_t *ref = (const uint8_t *)b + 3;
    uint32_t *costs = dst;

    for (size_t k = 0; k < n / 16; k++)
        costs[k] = block_cost(cur + 16 * k, (ptrdiff_t)n + 16, ref + 16 * k, (ptrdiff_t)n + 48);
}
