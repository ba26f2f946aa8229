/* RGB24 to separate full-range Y, Cb and Cr planes, as in JFIF */
#include <stddef.h>
#include <stdint.h>

#define SCALEBITS 16
#define FIX(x) ((int32_t)((x) * (1 << SCALEBITS) + 0.5))
#define HALF (1 << (SCALEBITS - 1))
#define CENTER ((128 << SCALEBITS) + HALF - 1)

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const uint8_t *rgb = a;
  uint8_t *y = dst, *cb = y + n, *cr = cb + n;
  for (size_t col = 0; col < n; col++, rgb += 3) {
    int red = rgb[0], green = rgb[1], blue = rgb[2];
    y[col] = (FIX(0.29900) * red + FIX(0.58700) * green + FIX(0.11400) * blue + HALF) >> SCALEBITS;
    cb[col] = (-FIX(0.16874) * red - FIX(0.33126) * green + FIX(0.5) * blue + CENTER) >> SCALEBITS;
    cr[col] = (FIX(0.5) * red - FIX(0.41869) * green - FIX(0.08131) * blue + CENTER) >> SCALEBITS;
  }
}
