/* Zero crossings in each channel of 16-bit stereo, for voice activity detection */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int16_t (*frames)[2] = (const int16_t (*)[2])a;
  uint32_t left = 0, right = 0;
  for (size_t i = 1; i < n; i++) {
    if ((frames[i][0] < 0) != (frames[i - 1][0] < 0))
      left++;
    if ((frames[i][1] < 0) != (frames[i - 1][1] < 0))
      right++;
  }
  uint32_t *crossings = dst;
  crossings[0] = left;
  crossings[1] = right;
}
