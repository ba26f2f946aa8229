/* Add pickups and a per-stat regeneration to the five stats of each game unit, up to per-stat caps. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

enum { HEALTH, SHIELD, MANA, STAMINA, MORALE, NUM_STATS };
struct unit { uint16_t stat[NUM_STATS]; };

static const uint16_t regen[NUM_STATS] = { 5, 40, 12, 75, 1 };
static const uint16_t cap[NUM_STATS] = { 60000, 25000, 40000, 10000, 50000 };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    struct unit *next = dst;
    const struct unit *now = a, *pickup = b;

    for (size_t u = 0; u < n; u++)
        for (int s = 0; s < NUM_STATS; s++) {
            int v = now[u].stat[s] + (pickup[u].stat[s] >> 4) + regen[s];
            next[u].stat[s] = v < cap[s] ? (uint16_t)v : cap[s];
        }
}
