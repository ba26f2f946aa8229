/* Turn 9-byte IMU FIFO packets (tag, three big-endian 20-bit axes) into 16-byte samples. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define PACKET_BYTES 9
struct sample { int32_t x, y, z; uint16_t sensor, flags; };

static inline int32_t axis20(uint8_t hi, uint8_t mid, unsigned nibble)
{
    return (int8_t)hi * 4096 + (int32_t)(mid << 4 | nibble);
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint8_t *fifo = a;
    struct sample *s = dst;

    for (size_t i = 0; i < n; i++) {
        const uint8_t *p = &fifo[i * PACKET_BYTES];
        s[i].sensor = p[0];
        s[i].x = axis20(p[1], p[2], p[7] >> 4);
        s[i].y = axis20(p[3], p[4], p[7] & 15);
        s[i].z = axis20(p[5], p[6], p[8] >> 4);
        s[i].flags = p[8] & 15;
    }
}
