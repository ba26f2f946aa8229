/* Decodes 14-byte big-endian IMU packets into acceleration and rotation rate, skipping temperature. */
#include <stddef.h>
#include <stdint.h>

struct motion { int16_t ax, ay, az, gx, gy, gz; };

static inline int16_t be16(const uint8_t *p)
{
    return (int16_t)(p[0] << 8 | p[1]);
}

__attribute__((noinline)) void row(struct motion *m, const uint8_t *fifo, int packets)
{
    for (; packets > 0; packets--, m++, fifo += 14) {
        m->ax = be16(fifo);
        m->ay = be16(fifo + 2);
        m->az = be16(fifo + 4);
        m->gx = be16(fifo + 8);
        m->gy = be16(fifo + 10);
        m->gz = be16(fifo + 12);
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (int)n);
}
