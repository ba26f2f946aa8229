/* Split 32-bit avionics bus words into label, status and signed 19-bit value planes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define FIELD(w, lsb, bits) (((w) >> (lsb)) & ((1u << (bits)) - 1))

__attribute__((noinline)) void row(int32_t *value, uint8_t *label, uint8_t *status, const uint32_t *bus, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        uint32_t w = bus[i];
        label[i] = FIELD(w, 0, 8);
        value[i] = (int32_t)(w << 3) >> 13;
        status[i] = FIELD(w, 29, 2) | FIELD(w, 8, 2) << 2;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    uint8_t *out = dst;
    row(dst, out + 4 * n, out + 5 * n, a, n);
}
