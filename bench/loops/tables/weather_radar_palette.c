/* Colour radar reflectivity bytes with a 16-level ARGB palette. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const uint32_t level_argb[16] = {
    0x00000000, 0x6040e0e0, 0x9010a0f0, 0xc01020f0, 0xff10f010, 0xff10c010, 0xff089008, 0xfff8f800,
    0xffe0c000, 0xfff89000, 0xfff80000, 0xffd00000, 0xffb00000, 0xfff800f8, 0xff9850c8, 0xffffffff
};

__attribute__((noinline)) void row(uint32_t *argb, const uint8_t *dbz, int bins)
{
    int i;

    for (i = 0; i < bins; ++i)
        argb[i] = level_argb[dbz[i] / 16];
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n);
}
