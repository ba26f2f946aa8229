/* The winning class of four int8 logits for each pixel of a segmentation map */
#include <stddef.h>
#include <stdint.h>

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  uint8_t *label = dst;
  const int8_t *logits = a;
  for (size_t i = 0; i < n; i++) {
    const int8_t *score = &logits[i * 4];
    int best = score[0], winner = 0;
    if (score[1] > best) { best = score[1]; winner = 1; }
    if (score[2] > best) { best = score[2]; winner = 2; }
    if (score[3] > best) winner = 3;
    label[i] = (uint8_t)winner;
  }
}
