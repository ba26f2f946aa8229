/* Intersection and union of a two-class int8 segmentation with its ground truth */
#include <stddef.h>
#include <stdint.h>

struct logits {
  int8_t background, person;
};

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const struct logits *score = a;
  const uint8_t *truth = b;
  unsigned both = 0, either = 0;
  for (size_t i = 0; i < n; i++) {
    int predicted = score[i].person > score[i].background;
    int actual = truth[i] > 127;
    both += predicted && actual;
    either += predicted || actual;
  }
  unsigned *result = dst;
  result[0] = both;
  result[1] = either;
}
