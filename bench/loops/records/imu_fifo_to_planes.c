/* Split 14-byte big-endian IMU FIFO frames into three accelerometer planes and a temperature plane. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

enum { FRAME_BYTES = 14 };

static inline int16_t be16(const uint8_t *p) { return (int16_t)(p[0] << 8 | p[1]); }

__attribute__((noinline)) void row(int16_t *ax, int16_t *ay, int16_t *az, int16_t *temp,
                                   const uint8_t *fifo, size_t frames)
{
    for (size_t i = 0; i < frames; i++, fifo += FRAME_BYTES) {
        ax[i] = be16(fifo);
        ay[i] = be16(fifo + 2);
        az[i] = be16(fifo + 4);
        temp[i] = be16(fifo + 6);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    int16_t *out = dst;
    row(out, out + n, out + 2 * n, out + 3 * n, a, n);
}
