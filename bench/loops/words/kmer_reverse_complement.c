/* Reverse-complement 16-mers packed two bits to a base and keep the smaller strand. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static inline uint32_t revcomp(uint32_t k)
{
    k = (k >> 2 & 0x33333333u) | (k & 0x33333333u) << 2;
    k = (k >> 4 & 0x0f0f0f0fu) | (k & 0x0f0f0f0fu) << 4;
    k = (k >> 8 & 0x00ff00ffu) | (k & 0x00ff00ffu) << 8;
    return ~(k >> 16 | k << 16);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint32_t *kmer = a;
    uint32_t *canonical = dst;

    for (size_t i = 0; i < n; i++) {
        uint32_t rc = revcomp(kmer[i]);
        canonical[i] = rc < kmer[i] ? rc : kmer[i];
    }
}
