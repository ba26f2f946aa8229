/* Element-wise product of two complex float vectors */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const float *x = a;
    const float *y = b;
    float *z = dst;

    for (size_t k = 0; k < n; k++) {
        float xr = x[2 * k], xi = x[2 * k + 1];
        float yr = y[2 * k], yi = y[2 * k + 1];
        z[2 * k] = xr * yr - xi * yi;
        z[2 * k + 1] = xr * yi + xi * yr;
    }
}
