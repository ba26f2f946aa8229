/* Dequantizes unsigned 8-bit tensor values to floats, four at a time with a tail loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *out, const uint8_t *q, size_t count, int zero_point, float scale)
{
    for (; count >= 4; count -= 4) {
        int v0 = q[0] - zero_point;
        int v1 = q[1] - zero_point;
        int v2 = q[2] - zero_point;
        int v3 = q[3] - zero_point;
        q += 4;
        out[0] = (float)v0 * scale;
        out[1] = (float)v1 * scale;
        out[2] = (float)v2 * scale;
        out[3] = (float)v3 * scale;
        out += 4;
    }
    while (count--)
        *out++ = (float)(*q++ - zero_point) * scale;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const uint8_t *p = b;
    row(dst, a, n, p[0], (float)(p[1] + 1) / 4096.0f);
}
