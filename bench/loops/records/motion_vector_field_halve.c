/* Rescales 8-byte motion vector records for a half-resolution search level. */
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int16_t dx, dy;
    uint16_t cost;
    int8_t ref;
    uint8_t mode;
} block_motion;

__attribute__((noinline)) void row(block_motion *coarse, const block_motion *fine, int blocks)
{
    for (int i = 0; i < blocks; i++) {
        block_motion m = fine[i];
        m.dx /= 2;
        m.dy /= 2;
        m.cost = (uint16_t)((m.cost + 2) >> 2);
        coarse[i] = m;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
