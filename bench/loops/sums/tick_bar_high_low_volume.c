/* Find the high, low, total volume and buy volume of a run of trades. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct trade { int32_t price; uint16_t size; uint8_t is_buy, venue; };
struct bar { int32_t high, low; uint64_t volume, bought; };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const struct trade *t = a;
    struct bar r = { INT32_MIN, INT32_MAX, 0, 0 };

    for (size_t i = 0; i < n; i++) {
        if (t[i].price > r.high) r.high = t[i].price;
        if (t[i].price < r.low) r.low = t[i].price;
        r.volume += t[i].size;
        if (t[i].is_buy & 1)
            r.bought += t[i].size;
    }
    *(struct bar *)dst = r;
}
