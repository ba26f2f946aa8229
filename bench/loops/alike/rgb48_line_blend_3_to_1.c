/* Interpolates a 16-bit three-channel line a quarter of the way between two others. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint16_t *out, const uint16_t *near_line, const uint16_t *far_line, size_t width)
{
    for (size_t x = 0; x < width * 3; x += 3) {
        out[x] = (uint16_t)((3u * near_line[x] + far_line[x] + 2) >> 2);
        out[x + 1] = (uint16_t)((3u * near_line[x + 1] + far_line[x + 1] + 2) >> 2);
        out[x + 2] = (uint16_t)((3u * near_line[x + 2] + far_line[x + 2] + 2) >> 2);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n);
}
