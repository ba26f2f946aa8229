/* Expand limited-range luma to full range with a rounded division by 219. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline uint8_t clip_byte(int v)
{
    return (v & ~0xFF) ? (uint8_t)(~v >> 31) : (uint8_t)v;
}

__attribute__((noinline)) void row(uint8_t *full, const uint8_t *limited, size_t width)
{
    for (size_t x = 0; x < width; x++)
        full[x] = clip_byte(((limited[x] - 16) * 255 + 109) / 219);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
