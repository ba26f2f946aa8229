/* Big-endian three-axis gyroscope FIFO records to radians per second, less the bias */
#include <stddef.h>
#include <stdint.h>

struct gyrofifo_rate {
  float x, y, z;
};

static inline int16_t gyrofifo_read(const uint8_t *p) { return (int16_t)(p[0] << 8 | p[1]); }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const uint8_t *fifo = a;
  const int16_t *bias = b;
  struct gyrofifo_rate *rates = dst;
  const float scale = 0.0010653f;
  for (size_t i = 0; i < n; i++) {
    const uint8_t *record = fifo + 6 * i;
    rates[i].x = (float)(gyrofifo_read(record) - bias[0]) * scale;
    rates[i].y = (float)(gyrofifo_read(record + 2) - bias[1]) * scale;
    rates[i].z = (float)(gyrofifo_read(record + 4) - bias[2]) * scale;
  }
}
