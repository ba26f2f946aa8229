/* Sum of squares of each channel of 16-bit stereo, for an RMS meter */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int16_t *pcm = a;
  uint64_t left = 0, right = 0;
  while (n-- > 0) {
    int l = *pcm++;
    int r = *pcm++;
    left += l * l;
    right += r * r;
  }
  uint64_t *energy = dst;
  energy[0] = left;
  energy[1] = right;
}
