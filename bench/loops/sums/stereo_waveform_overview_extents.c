/* Finds the lowest and highest sample of each stereo channel for a waveform display. */
#include <stddef.h>
#include <stdint.h>

struct extent { int16_t low, high; };

__attribute__((noinline)) void row(struct extent *out, const int16_t *pcm, size_t frames)
{
    int16_t lmin = INT16_MAX, lmax = INT16_MIN, rmin = INT16_MAX, rmax = INT16_MIN;
    for (size_t i = 0; i < frames; i++, pcm += 2) {
        if (pcm[0] < lmin) lmin = pcm[0];
        if (pcm[0] > lmax) lmax = pcm[0];
        if (pcm[1] < rmin) rmin = pcm[1];
        if (pcm[1] > rmax) rmax = pcm[1];
    }
    out[0].low = lmin;
    out[0].high = lmax;
    out[1].low = rmin;
    out[1].high = rmax;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
