/* Fade a radar display line and merge the new sweep into it, called in place. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(uint8_t *out, const uint8_t *old, const uint8_t *sweep, size_t n, uint8_t decay)
{
    for (size_t i = 0; i < n; i++) {
        uint8_t faded = old[i] > decay ? (uint8_t)(old[i] - decay) : 0;
        out[i] = sweep[i] > faded ? sweep[i] : faded;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    uint8_t *line = dst;
    const uint8_t *saved = a, *p = b;

    for (size_t i = 0; i < n; i++)
        line[i] = saved[i];
    row(line, line, p + 64, n, (uint8_t)(2 + (p[0] & 7)));
}
