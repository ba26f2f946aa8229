/* Colour 8-bit intensities as RGB24 through a 16-entry heat palette. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t r, g, b; } rgb;
static const rgb heat[16] = {
    {0, 0, 8},      {16, 4, 56},    {44, 6, 104},   {78, 8, 136},
    {112, 12, 148}, {144, 20, 144}, {172, 34, 124}, {196, 52, 92},
    {216, 74, 56},  {232, 98, 24},  {244, 126, 8},  {250, 154, 4},
    {254, 184, 12}, {255, 212, 56}, {255, 236, 140}, {255, 255, 240},
};

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *level, int width)
{
    for (int x = 0; x < width; x++) {
        const rgb *c = &heat[level[x] / 16];
        out[0] = c->r;
        out[1] = c->g;
        out[2] = c->b;
        out += 3;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n);
}
