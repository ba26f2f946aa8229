/* Map each data byte to two Gray-coded 16-QAM IQ symbols; n counts bytes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const int16_t level[4] = { -23170, -7723, 23170, 7723 };

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const uint8_t *bits = a;
    int16_t *sym = dst;

    while (n--) {
        unsigned byte = *bits++;
        sym[0] = level[byte >> 6];
        sym[1] = level[(byte >> 4) & 3];
        sym[2] = level[(byte >> 2) & 3];
        sym[3] = level[byte & 3];
        sym += 4;
    }
}
