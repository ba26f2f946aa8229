/* Map the DSCP of each traffic class byte to a hardware queue through a 64-entry table. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

static const uint8_t queue_of_dscp[64] = {
    1, 0, 1, 1, 1, 1, 1, 1, 0, 1, 2, 1, 2, 1, 2, 1,
    2, 1, 3, 1, 3, 1, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1,
    4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 1, 1, 6, 1, 6, 1,
    7, 1, 1, 1, 1, 1, 1, 1, 7, 1, 1, 1, 1, 1, 1, 1,
};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *tos = a;
    uint8_t *queue = dst;
    for (size_t i = 0; i < n; i++)
        queue[i] = queue_of_dscp[tos[i] >> 2];
}
