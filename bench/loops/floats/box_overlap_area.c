/* Compute the intersection area of pairs of x0,y0,x1,y1 float boxes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define MIN(p, q) ((p) < (q) ? (p) : (q))
#define MAX(p, q) ((p) > (q) ? (p) : (q))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const float *p = a, *q = b;
    float *area = dst;
    for (size_t i = 0; i < n; ++i, p += 4, q += 4) {
        float w = MIN(p[2], q[2]) - MAX(p[0], q[0]);
        float h = MIN(p[3], q[3]) - MAX(p[1], q[1]);
        area[i] = MAX(w, 0.0f) * MAX(h, 0.0f);
    }
}
