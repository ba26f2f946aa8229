/* Normalize RGBA pixels and quantize them into a three-channel int8 input tensor */
#include <stddef.h>
#include <stdint.h>

static const int mean[3] = {124, 116, 104};
static const int gain[3] = {235, 240, 239}; /* 1 / (std * scale) in Q8 */

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t *bitmap = a;
  int8_t *tensor = dst;
  size_t out = 0;
  for (size_t p = 0; p < n; p++) {
    for (int c = 0; c < 3; c++) {
      int q = (((bitmap[p * 4 + c] - mean[c]) * gain[c] + 128) >> 8) - 14;
      tensor[out++] = (int8_t)(q < -128 ? -128 : q > 127 ? 127 : q);
    }
  }
}
