/* Extract one offset-binary channel from telemetry frames whose length is known only at run time. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int32_t *channel, const uint16_t *word, size_t frames, int words_per_frame, int zero)
{
    while (frames--) {
        *channel++ = (*word >> 2) - zero;
        word += words_per_frame;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, (const uint16_t *)a + 1, n, 3, 8192 + *(const int8_t *)b);
}
