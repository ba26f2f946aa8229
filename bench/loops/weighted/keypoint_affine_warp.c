/* Map 2D float keypoints through a run-time 2x3 affine matrix. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const float *pt = a, *m = b;
    float *out = dst;
    for (size_t i = 0; i < n; i++) {
        const float x = *pt++;
        const float y = *pt++;
        *out++ = m[0] * x + m[1] * y + m[2];
        *out++ = m[3] * x + m[4] * y + m[5];
    }
}
