/* HSL lightness and chroma of RGB24 pixels, as a two-channel image */
#include <stddef.h>
#include <stdint.h>

#define LEAST(x, y) ((x) < (y) ? (x) : (y))
#define MOST(x, y) ((x) > (y) ? (x) : (y))

typedef struct { uint8_t r, g, b; } Rgb;
typedef struct { uint8_t lightness, chroma; } Tone;

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const Rgb *image = a;
  Tone *tones = dst;
  for (size_t x = 0; x < n; x++) {
    Rgb p = image[x];
    int hi = MOST(p.r, MOST(p.g, p.b));
    int lo = LEAST(p.r, LEAST(p.g, p.b));
    tones[x].lightness = (hi + lo + 1) / 2;
    tones[x].chroma = hi - lo;
  }
}
