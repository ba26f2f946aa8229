/* 10-bit 4:2:2 components packed three to a v210 word, avoiding the reserved codes */
#include <stddef.h>
#include <stdint.h>

static inline uint32_t v210pack_legal(uint16_t v) { return v < 4 ? 4 : v > 1019 ? 1019 : v; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  (void)b;
  const uint16_t *src = a;
  uint32_t *words = dst;
  for (size_t i = 0; i < n; i++) {
    uint32_t word = v210pack_legal(*src++ >> 6);
    word |= v210pack_legal(*src++ >> 6) << 10;
    word |= v210pack_legal(*src++ >> 6) << 20;
    words[i] = word;
  }
}
