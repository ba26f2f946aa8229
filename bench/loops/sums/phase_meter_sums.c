/* The sums of L*L, R*R and L*R over 16-bit stereo frames, for a correlation meter */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int16_t *pcm = a;
  int64_t ll = 0, rr = 0, lr = 0;
  for (size_t i = 0; i < n; i++) {
    int32_t l = pcm[2 * i], r = pcm[2 * i + 1];
    ll += l * l;
    rr += r * r;
    lr += l * r;
  }
  /* Three sums need 24 bytes, more than one element has room for. */
  int64_t *sums = dst;
  if (n >= 2) {
    sums[0] = ll;
    sums[1] = rr;
    sums[2] = lr;
  } else if (n == 1) {
    sums[0] = ll + rr;
    sums[1] = lr;
  }
}
