/* Count GC bases and Q30 calls in a sequencing read and total its quality scores. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(size_t *stats, const char *seq, const unsigned char *qual, size_t len)
{
    size_t gc = 0, q30 = 0, total = 0;

    for (size_t i = 0; i < len; ++i) {
        int base = seq[i] & ~0x20;
        gc += base == 'G' || base == 'C';
        if (qual[i] >= 30 + 33)
            ++q30;
        total += qual[i];
    }
    stats[0] = gc;
    stats[1] = q30;
    stats[2] = total;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, n);
}
