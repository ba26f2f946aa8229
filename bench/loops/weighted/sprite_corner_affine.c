/* Transform 2D sprite corners by a run-time rotation, zoom and translation. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct affine { float xx, xy, yx, yy, tx, ty; };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const float *p = a, *cam = b;
    float c = 1.0f + 0.25f * cam[0], s = 0.5f * cam[1];
    struct affine m = { c, -s, s, c, 640.0f * cam[2], 360.0f * cam[3] };
    float *q = dst;

    for (size_t i = 0; i < n; i++, p += 2, q += 2) {
        q[0] = m.xx * p[0] + m.xy * p[1] + m.tx;
        q[1] = m.yx * p[0] + m.yy * p[1] + m.ty;
    }
}
