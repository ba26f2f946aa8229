/* Remove bias from xyz gyro samples and rotate them into the body frame; n counts samples. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(float *body, const float *raw, const float m[9],
                                   const float bias[3], size_t count)
{
    for (size_t k = 0; k < count; k++, raw += 3, body += 3) {
        float x = raw[0] - bias[0];
        float y = raw[1] - bias[1];
        float z = raw[2] - bias[2];
        body[0] = m[0] * x + m[1] * y + m[2] * z;
        body[1] = m[3] * x + m[4] * y + m[5] * z;
        body[2] = m[6] * x + m[7] * y + m[8] * z;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (const float *)b + 9, n);
}
