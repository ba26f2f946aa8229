/* Convert thermal camera centikelvin samples to tenths of a degree Fahrenheit. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define ZERO_CELSIUS 27315
#define DIV_ROUND(x, d) (((x) + ((x) < 0 ? -((d) / 2) : (d) / 2)) / (d))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint16_t *raw = a;
    int16_t *out = dst;
    for (int i = 0, count = (int)n; i < count; i++) {
        int centi = raw[i] - ZERO_CELSIUS;
        out[i] = (int16_t)(DIV_ROUND(centi * 9, 50) + 320);
    }
}
