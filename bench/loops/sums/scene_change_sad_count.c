/* Sum absolute luma differences and count the pixels that changed noticeably. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define ABS(v) ((v) < 0 ? -(v) : (v))
#define NOISE_FLOOR 12

__attribute__((noinline)) void row(uint32_t *stats, const uint8_t *cur, const uint8_t *prev, int len)
{
    uint32_t sad = 0, changed = 0;
    for (int i = 0; i < len; i++) {
        int d = ABS(cur[i] - prev[i]);
        sad += d;
        changed += d > NOISE_FLOOR;
    }
    stats[0] = sad;
    stats[1] = changed;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (int)n);
}
