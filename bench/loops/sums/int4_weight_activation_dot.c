/* Takes the dot product of nibble-packed 4-bit weights with 8-bit activations. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int32_t *result, const uint8_t *weights, const int8_t *act, int pairs)
{
    uint32_t acc = 0;
    for (int i = 0; i < pairs; i++) {
        int lo = (weights[i] & 15) - 8;
        int hi = (weights[i] >> 4) - 8;
        acc += (uint32_t)(lo * act[2 * i] + hi * act[2 * i + 1]);
    }
    *result = (int32_t)acc;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
