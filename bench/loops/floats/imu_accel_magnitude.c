/* Squared magnitude in g of three-axis accelerometer samples, as a feature for activity recognition */
#include <stddef.h>
#include <stdint.h>

struct accel {
  int16_t x, y, z;
};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const struct accel *sample = a;
  float *feature = dst;
  float g_per_lsb = 1.0f / 16384;
  for (size_t i = 0; i < n; i++, sample++) {
    float x = sample->x * g_per_lsb;
    float y = sample->y * g_per_lsb;
    float z = sample->z * g_per_lsb;
    feature[i] = x * x + y * y + z * z;
  }
}
