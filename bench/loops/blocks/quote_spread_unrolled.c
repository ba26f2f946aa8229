/* Compute non-negative bid-ask spreads, unrolled by four with a fall-through tail. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define SPREAD(k) out[k] = ask[k] > bid[k] ? ask[k] - bid[k] : 0

__attribute__((noinline)) void row(uint32_t *out, const uint32_t *bid, const uint32_t *ask, size_t left)
{
    for (; left >= 4; left -= 4) {
        SPREAD(0);
        SPREAD(1);
        SPREAD(2);
        SPREAD(3);
        out += 4, bid += 4, ask += 4;
    }
    switch (left) {
    case 3: SPREAD(2); /* fall through */
    case 2: SPREAD(1); /* fall through */
    case 1: SPREAD(0);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
