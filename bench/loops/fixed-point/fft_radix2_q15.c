/* One scaled radix-2 FFT stage on Q15 complex samples */
#include <stddef.h>
#include <stdint.h>

typedef struct {
  int16_t r, i;
} cpx;

static inline int q15_mul(int x, int y) { return (x * y + 0x4000) >> 15; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  const cpx *even = a, *odd = even + n, *twiddle = b;
  cpx *lo = dst, *hi = lo + n;
  for (size_t k = 0; k < n; k++) {
    int tr = q15_mul(odd[k].r, twiddle[k].r) - q15_mul(odd[k].i, twiddle[k].i);
    int ti = q15_mul(odd[k].r, twiddle[k].i) + q15_mul(odd[k].i, twiddle[k].r);
    lo[k].r = (int16_t)((even[k].r + tr) >> 1);
    lo[k].i = (int16_t)((even[k].i + ti) >> 1);
    hi[k].r = (int16_t)((even[k].r - tr) >> 1);
    hi[k].i = (int16_t)((even[k].i - ti) >> 1);
  }
}
