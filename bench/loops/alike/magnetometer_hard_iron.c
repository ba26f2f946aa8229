/* Remove a per-axis offset from magnetometer readings and apply a per-axis Q14 sensitivity. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define TRIM(raw, offset, sens) ((int16_t)((((raw) - (offset)) * (sens)) >> 14))

__attribute__((noinline)) void row(int16_t *out, const int16_t *raw, size_t readings)
{
    for (size_t i = 0; i < readings; i++, out += 3, raw += 3) {
        out[0] = TRIM(raw[0], 312, 15871);
        out[1] = TRIM(raw[1], -147, 16102);
        out[2] = TRIM(raw[2], 58, 14990);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
