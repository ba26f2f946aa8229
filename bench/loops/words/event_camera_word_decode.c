/* Split 64-bit event camera words into timestamp, x, y and polarity planes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define FIELD(w, lsb, bits) (((w) >> (lsb)) & ((UINT64_C(1) << (bits)) - 1))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint64_t *ev = a;
    uint32_t *ts = dst;
    uint16_t *x = (uint16_t *)(ts + n), *y = x + n;
    int8_t *pol = (int8_t *)(y + n);
    for (size_t i = 0; i < n; i++) {
        uint64_t w = ev[i];
        ts[i] = (uint32_t)FIELD(w, 0, 32);
        x[i] = (uint16_t)FIELD(w, 32, 14);
        y[i] = (uint16_t)FIELD(w, 46, 14);
        pol[i] = FIELD(w, 60, 1) ? 1 : -1;
    }
}
