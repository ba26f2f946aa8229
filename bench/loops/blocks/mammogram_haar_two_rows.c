/* Take two image rows at once through a 2x2 Haar transform into four subbands. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int16_t *band, ptrdiff_t band_pitch, const uint16_t *src, ptrdiff_t pitch, int pairs)
{
    const uint16_t *r0 = src, *r1 = src + pitch;
    int16_t *ll = band, *hl = ll + band_pitch, *lh = hl + band_pitch, *hh = lh + band_pitch;

    for (int x = 0; x < pairs; x++) {
        int p = r0[2 * x] >> 2, q = r0[2 * x + 1] >> 2;
        int r = r1[2 * x] >> 2, s = r1[2 * x + 1] >> 2;
        ll[x] = (int16_t)((p + q + r + s + 2) >> 2);
        hl[x] = (int16_t)((p - q + r - s) >> 1);
        lh[x] = (int16_t)((p + q - r - s) >> 1);
        hh[x] = (int16_t)((p - q - r + s) >> 1);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, (ptrdiff_t)n, a, (ptrdiff_t)(2 * n), (int)n);
}
