/* Tests whether the status byte of every 4-byte frame is idle, leaving at the first that is not */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) int row(const uint8_t *frames, int n) {
  for (int i = 0; i < n; i++)
    if (frames[4 * i] != 0x5a)
      return 0;
  return 1;
}

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)a, (void)b;
  uint8_t *d = __builtin_memset(dst, 0x5a, 4 * n);
  d[4 * n] = row(d, (int)n);
}
