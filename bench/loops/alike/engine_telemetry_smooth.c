/* Move each of four engine telemetry channels toward its new reading with its own time constant. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct engine { int32_t rpm, oil_kpa, egt, fuel_flow; };

static inline int32_t follow(int32_t state, int32_t reading, int shift)
{
    return state - (state >> shift) + (reading >> shift);
}

__attribute__((noinline)) void row(struct engine *o, const struct engine *prev, const struct engine *in, size_t n)
{
    for (size_t i = 0; i != n; ++i) {
        o[i].rpm = follow(prev[i].rpm, in[i].rpm, 2);
        o[i].oil_kpa = follow(prev[i].oil_kpa, in[i].oil_kpa, 4);
        o[i].egt = follow(prev[i].egt, in[i].egt, 6);
        o[i].fuel_flow = follow(prev[i].fuel_flow, in[i].fuel_flow, 3);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
