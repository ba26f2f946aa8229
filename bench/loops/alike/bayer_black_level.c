/* Subtract the black level from an R/Gr row of 16-bit raw samples and restore full scale */
#include <stddef.h>
#include <stdint.h>

enum { BLACK_R = 4112, BLACK_GR = 4080, GAIN_R = 4370, GAIN_GR = 4368 }; /* gains in Q12 */

static uint16_t correct(uint32_t raw, uint32_t black, uint32_t gain) {
  if (raw <= black)
    return 0;
  uint32_t v = (raw - black) * gain >> 12;
  return v > UINT16_MAX ? UINT16_MAX : (uint16_t)v;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint16_t *raw = a;
  uint16_t *row = dst;
  size_t width = 2 * n;
  for (size_t x = 0; x < width; x += 2) {
    row[x] = correct(raw[x], BLACK_R, GAIN_R);
    row[x + 1] = correct(raw[x + 1], BLACK_GR, GAIN_GR);
  }
}
