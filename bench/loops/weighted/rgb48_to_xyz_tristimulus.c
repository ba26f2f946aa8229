/* Convert linear 16-bit RGB to CIE XYZ with Q12 coefficients; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define DESCALE(x) (((x) + 2048) >> 12)

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const uint16_t *rgb = a;
    uint16_t *xyz = dst;

    for (size_t i = 0; i < n * 3; i += 3) {
        uint32_t R = rgb[i], G = rgb[i + 1], B = rgb[i + 2];
        uint32_t Z = DESCALE(79 * R + 488 * G + 3892 * B);
        xyz[i] = (uint16_t)DESCALE(1689 * R + 1465 * G + 739 * B);
        xyz[i + 1] = (uint16_t)DESCALE(871 * R + 2929 * G + 296 * B);
        xyz[i + 2] = (uint16_t)(Z > 65535 ? 65535 : Z);
    }
}
