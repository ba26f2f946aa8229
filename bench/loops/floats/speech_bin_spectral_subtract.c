/* Attenuate complex speech spectrum bins by a floored spectral-subtraction gain. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define GAIN_FLOOR 0.08f

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const float *spec = a, *noise_mag = b;
    float *clean = dst;

    for (size_t k = 0; k < n; k++) {
        float re = spec[2 * k], im = spec[2 * k + 1];
        float gain = 1.0f - noise_mag[k] * noise_mag[k] / (re * re + im * im + 1e-6f);
        if (gain < GAIN_FLOOR)
            gain = GAIN_FLOOR;
        clean[2 * k] = re * gain;
        clean[2 * k + 1] = im * gain;
    }
}
