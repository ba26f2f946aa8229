/* Convert interleaved tetrahedral microphone frames into four B-format planes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

enum { FLU, FRD, BLD, BRU, CAPSULES };

__attribute__((noinline)) void row(float *w, float *x, float *y, float *z, const float *mic, size_t frames)
{
    for (size_t t = 0; t < frames; t++) {
        const float *m = &mic[t * CAPSULES];
        float front = m[FLU] + m[FRD], back = m[BLD] + m[BRU];
        float fdiff = m[FLU] - m[FRD], bdiff = m[BLD] - m[BRU];
        w[t] = 0.5f * (front + back);
        x[t] = 0.866f * (front - back);
        y[t] = 0.866f * (fdiff + bdiff);
        z[t] = 0.866f * (fdiff - bdiff);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    float *p = dst;
    row(p, p + n, p + 2 * n, p + 3 * n, a, n);
}
