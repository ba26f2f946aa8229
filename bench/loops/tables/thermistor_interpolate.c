/* Convert ADC counts to hundredths of a degree by interpolating in a 17-entry table. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const int16_t centi_celsius[17] = {
    15000, 10160, 7630, 6210, 5200, 4390, 3690, 3080, 2500,
    1940, 1390, 830, 220, -470, -1320, -2560, -5500
};

static inline int16_t to_temperature(unsigned adc)
{
    unsigned seg = adc >> 8;
    int frac = adc & 0xff, lo = centi_celsius[seg], hi = centi_celsius[seg + 1];
    return (int16_t)(lo + (((hi - lo) * frac) >> 8));
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint16_t *adc = a;
    int16_t *temp = dst;

    for (size_t i = 0; i < n; i++)
        temp[i] = to_temperature(adc[i] & 0xfff);
}
