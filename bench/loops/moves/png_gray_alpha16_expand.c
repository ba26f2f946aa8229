/* Big-endian 16-bit gray and alpha from a PNG row to 8-bit RGBA */
#include <stddef.h>
#include <stdint.h>

static inline unsigned read_be16(const uint8_t *p) { return p[0] << 8 | p[1]; }
static inline uint8_t to_8bit(unsigned v) { return (v * 255 + 32895) >> 16; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint8_t *sp = a;
  uint8_t *dp = dst;
  for (size_t left = n; left > 0; left--) {
    dp[0] = dp[1] = dp[2] = to_8bit(read_be16(sp));
    dp[3] = to_8bit(read_be16(sp + 2));
    sp += 4;
    dp += 4;
  }
}
