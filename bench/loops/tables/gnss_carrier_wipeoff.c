/* Mix IF samples to baseband with a 32-entry sine table indexed by carrier phase. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const int8_t sine[32] = {
    0, 25, 49, 71, 90, 106, 117, 125, 127, 125, 117, 106, 90, 71, 49, 25,
    0, -25, -49, -71, -90, -106, -117, -125, -127, -125, -117, -106, -90, -71, -49, -25
};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const int8_t *sample = a;
    const uint8_t *phase = b;
    int16_t *iq = dst;

    for (size_t k = 0; k < n; k++) {
        unsigned p = phase[k] >> 3;
        iq[2 * k] = (int16_t)(sample[k] * sine[(p + 8) & 31]);
        iq[2 * k + 1] = (int16_t)(-sample[k] * sine[p]);
    }
}
