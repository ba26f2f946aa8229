/* Count the samples near full scale in each channel of a four-microphone capture */
#include <stddef.h>
#include <stdint.h>

#define MICS 4
#define CLIP_LEVEL 32000

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int16_t *capture = a;
  uint32_t clipped[MICS] = {0};
  for (size_t t = 0; t < n; t++) {
    for (int m = 0; m < MICS; m++) {
      int16_t s = capture[t * MICS + m];
      if (s >= CLIP_LEVEL || s <= -CLIP_LEVEL)
        clipped[m]++;
    }
  }
  uint32_t *report = dst;
  for (int m = 0; m < MICS; m++)
    report[m] = clipped[m];
}
