/* Smooth 16-bit samples with a constant nine-tap polynomial filter. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define TAPS 9
static const int16_t coeff[TAPS] = { -372, 248, 692, 958, 1044, 958, 692, 248, -372 };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int16_t *x = a;
    int16_t *y = dst;
    for (size_t i = 0; i < n; i++) {
        int32_t acc = 1 << 11;
        for (int k = 0; k < TAPS; k++)
            acc += coeff[k] * x[i + k];
        acc >>= 12;
        y[i] = (int16_t)(acc > INT16_MAX ? INT16_MAX : acc < INT16_MIN ? INT16_MIN : acc);
    }
}
