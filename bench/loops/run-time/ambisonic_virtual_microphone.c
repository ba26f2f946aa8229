/* Steers a virtual microphone through four-channel ambisonic frames with given gains. */
#include <stddef.h>
#include <stdint.h>

struct pattern { float w, x, y, z; };

__attribute__((noinline)) void row(float *mono, const float *bformat, int frames, const struct pattern *mic)
{
    for (int i = 0; i < frames; i++) {
        mono[i] = mic->w * bformat[0] + mic->x * bformat[1] + mic->y * bformat[2] + mic->z * bformat[3];
        bformat += 4;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const float *p = b;
    struct pattern mic = { p[0], p[1], p[2], p[3] };
    row(dst, a, (int)n, &mic);
}
