/* Sign-extend the 11, 11 and 10-bit fields of packed normals to 16-bit xyz. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline int16_t signed_field(uint32_t word, int lsb, int bits)
{
    return (int16_t)((int32_t)(word << (32 - lsb - bits)) >> (32 - bits));
}

__attribute__((noinline)) void row(int16_t *xyz, const uint32_t *packed, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t w = packed[i];
        xyz[i * 3] = signed_field(w, 0, 11);
        xyz[i * 3 + 1] = signed_field(w, 11, 11);
        xyz[i * 3 + 2] = signed_field(w, 22, 10);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
