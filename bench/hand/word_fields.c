#define kernel plain
#include "../loops/words/word_fields.c"
#include "avx2.h"
KERNEL {
  uint8_t *d = dst;
  const uint8_t *s = a, *t = b;
  size_t i = 0;
  V k = D((uint16_t)(int8_t)t[0] | (uint32_t)(int8_t)t[1] << 16),
    pick = F(set_epi32)(0x0e800e80, 0x0a800a80, 0x06800680, 0x02800280, 0x0e800e80, 0x0a800a80, 0x06800680,
                        0x02800280);
  for (; i + 8 <= n; i += 8) {
    V x = LD(s + 4 * i), p = F(mullo_epi16)(F(srai_epi16)(F(shuffle_epi8)(x, pick), 8), k);
    ST(d + 4 * i, F(add_epi8)(x, F(slli_epi16)(p, 4) & W(0xff00)));
  }
  plain(d + 4 * i, s + 4 * i, b, n - i);
}
