/* Requantize int32 accumulators to int8 with a Q31 high multiply, a rounding shift and a zero point. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define MULTIPLIER 1395864371
#define SHIFT 23
#define ZERO_POINT (-11)
#define MIN(x, y) ((x) < (y) ? (x) : (y))
#define MAX(x, y) ((x) > (y) ? (x) : (y))

static inline int32_t mul_q31(int32_t x, int32_t m)
{
    return (int32_t)(((int64_t)x * m + (1 << 30)) >> 31);
}

__attribute__((noinline)) void row(int8_t *q, const int32_t *acc, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int32_t v = ((mul_q31(acc[i], MULTIPLIER) + (1 << (SHIFT - 1))) >> SHIFT) + ZERO_POINT;
        q[i] = (int8_t)MIN(MAX(v, -128), 127);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
