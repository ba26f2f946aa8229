/* Converts BGR pixels to limited-range BT.709 luma. */
#include <stddef.h>
#include <stdint.h>

enum { KR = 5983, KG = 20127, KB = 2032, SHIFT = 15 };

__attribute__((noinline)) void row(uint8_t *luma, const uint8_t *bgr, int width)
{
    for (int x = 0; x < width; x++, bgr += 3) {
        int sum = KB * bgr[0] + KG * bgr[1] + KR * bgr[2];
        luma[x] = (uint8_t)((sum + (16 << SHIFT) + (1 << (SHIFT - 1))) >> SHIFT);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
