/* Centre and scale each channel of an RGB endoscope frame into an int8 network input. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *px = a;
    int8_t *t = dst;

    for (size_t i = 0; i < 3 * n; i += 3) {
        t[i] = (int8_t)(((px[i] - 158) * 101 + 64) >> 7);
        t[i + 1] = (int8_t)(((px[i + 1] - 97) * 99 + 64) >> 7);
        t[i + 2] = (int8_t)(((px[i + 2] - 74) * 87 + 64) >> 7);
    }
}
