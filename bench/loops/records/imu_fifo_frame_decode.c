/* Decode 7-byte accelerometer FIFO frames (tag, big-endian x y z) to host samples; n counts frames. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define FRAME_LEN 7
#define BE16(p) ((int16_t)(((p)[0] << 8) | (p)[1]))

typedef struct { int16_t x, y, z; uint16_t sensor; } accel_t;

__attribute__((noinline)) void row(accel_t *out, const uint8_t *fifo, unsigned frames)
{
    while (frames--) {
        out->x = BE16(fifo + 1);
        out->y = BE16(fifo + 3);
        out->z = BE16(fifo + 5);
        out->sensor = fifo[0] >> 3;
        fifo += FRAME_LEN;
        out++;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, (unsigned)n);
}
