/* Find the bounding box of 16-bit outline points. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t x, y; } point;
typedef struct { int16_t x_min, y_min, x_max, y_max; } bbox;

__attribute__((noinline)) void row(bbox *box, const point *pt, size_t count)
{
    int x0 = INT16_MAX, y0 = INT16_MAX, x1 = INT16_MIN, y1 = INT16_MIN;
    for (const point *limit = pt + count; pt < limit; pt++) {
        if (pt->x < x0) x0 = pt->x;
        if (pt->x > x1) x1 = pt->x;
        if (pt->y < y0) y0 = pt->y;
        if (pt->y > y1) y1 = pt->y;
    }
    box->x_min = (int16_t)x0;
    box->y_min = (int16_t)y0;
    box->x_max = (int16_t)x1;
    box->y_max = (int16_t)y1;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
