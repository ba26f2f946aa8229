/* Quantize a scan line to four drop sizes, reading thresholds through the job struct for each pixel. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct print_job {
    const uint8_t *contone, *screen;
    uint8_t *drops;
    int width, dither_shift;
    int small, medium, large;
};

__attribute__((noinline)) void row(struct print_job *job)
{
    for (int x = 0; x < job->width; x++) {
        int v = job->contone[x] + (job->screen[x] >> job->dither_shift);
        job->drops[x] = (uint8_t)((v >= job->small) + (v >= job->medium) + (v >= job->large));
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    struct print_job job = { a, b, dst, (int)n, 2, 64, 150, 236 };
    row(&job);
}
