#define kernel plain
#include "../loops/records/gyro_fifo_calibrate.c"
#undef kernel
#include "halves.h"
KERNEL {
  const uint8_t *s = a;
  const int16_t *c = b;
  float *d = dst;
  size_t i = 0;
  V bias[3];
  for (int k = 0; k < 3; k++) {
    int32_t t[8];
    for (int j = 0; j < 8; j++)
      t[j] = c[(8 * k + j) % 3];
    bias[k] = _mm256_loadu_si256((V *)t);
  }
  for (; i + 8 <= n; i += 8)
    for (int k = 0; k < 3; k++) {
      V v = pick(_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(s + 6 * i + 16 * k))),
                 _mm256_setr_epi8(Z, Z, 1, 0, Z, Z, 3, 2, Z, Z, 5, 4, Z, Z, 7, 6, Z, Z, 9, 8, Z, Z, 11, 10, Z,
                                  Z, 13, 12, Z, Z, 15, 14));
      _mm256_storeu_ps(d + 3 * i + 8 * k,
                       _mm256_mul_ps(_mm256_cvtepi32_ps(_mm256_sub_epi32(_mm256_srai_epi32(v, 16), bias[k])),
                                     _mm256_set1_ps(0.0010653f)));
    }
  plain(d + 3 * i, s + 6 * i, b, n - i);
}
