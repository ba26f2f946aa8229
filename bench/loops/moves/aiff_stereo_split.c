/* Split big-endian 16-bit stereo into two native planes */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const unsigned char *bytes = a;
  int16_t *plane[2] = {dst, (int16_t *)dst + n};
  for (size_t frame = 0; frame < n; frame++) {
    for (int ch = 0; ch < 2; ch++) {
      plane[ch][frame] = (int16_t)((bytes[0] << 8) | bytes[1]);
      bytes += 2;
    }
  }
}
