/* Mix a stereo track into a bus with gains and a mono flag read from its state; n counts frames. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define TRACK_FORCE_MONO 0x04

struct track { int16_t gain[2]; uint32_t flags; };

__attribute__((noinline)) void row(int32_t *bus, const int16_t *in, const struct track *t, size_t frames)
{
    for (size_t i = 0; i < frames; i++) {
        int32_t l = in[2 * i], r = in[2 * i + 1];
        if (t->flags & TRACK_FORCE_MONO)
            l = r = (l + r) >> 1;
        bus[2 * i] = (int32_t)((uint32_t)bus[2 * i] + (uint32_t)(l * t->gain[0] >> 12));
        bus[2 * i + 1] = (int32_t)((uint32_t)bus[2 * i + 1] + (uint32_t)(r * t->gain[1] >> 12));
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
