/* BGRX camera pixels to a normalised int8 RGB input tensor */
#include <stddef.h>
#include <stdint.h>

static const int16_t camera_to_tensor_mean[3] = {124, 116, 104};
static const int16_t camera_to_tensor_scale[3] = {211, 215, 214}; /* Q8 */

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *frame = a;
  int8_t *tensor = dst;
  for (size_t i = 0; i < n; i++) {
    for (int c = 0; c < 3; c++) {
      int centred = frame[4 * i + 2 - c] - camera_to_tensor_mean[c];
      tensor[3 * i + c] = (int8_t)((centred * camera_to_tensor_scale[c] + 128) >> 8);
    }
  }
}
