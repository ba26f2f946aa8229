/* Apply a 3x4 affine matrix to packed xyz vertices */
#include <stddef.h>
#include <stdint.h>

typedef struct {
    float x, y, z;
} point3;

__attribute__((noinline)) void row(point3 *out, const point3 *in, const float *m, int count)
{
    for (int i = 0; i < count; i++) {
        const float x = in[i].x, y = in[i].y, z = in[i].z;
        out[i].x = m[0] * x + m[1] * y + m[2] * z + m[3];
        out[i].y = m[4] * x + m[5] * y + m[6] * z + m[7];
        out[i].z = m[8] * x + m[9] * y + m[10] * z + m[11];
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
