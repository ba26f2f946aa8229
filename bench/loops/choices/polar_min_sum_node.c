/* Min-sum check node of a polar decoder on 8-bit soft bits; n counts soft bit pairs. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define ABS(v) ((v) < 0 ? -(v) : (v))
#define MIN(p, q) ((p) < (q) ? (p) : (q))

__attribute__((noinline)) void row(int8_t *z, const int8_t *x, const int8_t *y, int len)
{
    for (int i = 0; i < len; i++) {
        int mag = MIN(ABS(x[i]), ABS(y[i]));
        if (mag > 127)
            mag = 127;
        z[i] = (int8_t)((x[i] < 0) != (y[i] < 0) ? -mag : mag);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
