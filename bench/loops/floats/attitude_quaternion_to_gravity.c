/* Turns orientation quaternions into the gravity direction in the body frame. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *g, const float *q, size_t count)
{
    while (count--) {
        float w = q[0], x = q[1], y = q[2], z = q[3];
        g[0] = 2.0f * (x * z - w * y);
        g[1] = 2.0f * (w * x + y * z);
        g[2] = w * w - x * x - y * y + z * z;
        q += 4;
        g += 3;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
