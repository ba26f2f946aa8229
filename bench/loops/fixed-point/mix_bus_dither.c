/* Reduce a 32-bit stereo mix bus to 16 bits, with triangular dither from two noise bytes per frame */
#include <stddef.h>
#include <stdint.h>

typedef struct { int32_t left, right; } BusFrame;
typedef struct { int16_t left, right; } PcmFrame;

/* The bus has four bits of headroom and twelve fraction bits. */
static int16_t quantize(int32_t sample, int dither) {
  int32_t v = ((sample >> 4) + dither + 128) >> 8;
  if (v > 32767)
    v = 32767;
  else if (v < -32768)
    v = -32768;
  return (int16_t)v;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  const BusFrame *bus = a, *end = bus + n;
  const uint8_t *noise = b;
  PcmFrame *pcm = dst;
  for (; bus != end; ++bus, ++pcm, noise += 2) {
    int dither = noise[0] - noise[1];
    pcm->left = quantize(bus->left, dither);
    pcm->right = quantize(bus->right, -dither);
  }
}
