#define kernel plain
#include "../loops/run-time/runtime_step.c"
#include "avx2.h"
KERNEL {
  uint8_t *d = dst;
  const uint8_t *s = a, *t = b;
  size_t i = 0;
  int step = 3 + (*t & 1);
  if (step == 3)
    for (; i < n; i++)
      d[i] = (27 * s[3 * i] + 92 * s[3 * i + 1] + 9 * s[3 * i + 2] + 64) >>
             7; /* only versioned, no intrinsics */
  else
    for (; i < n; i++)
      d[i] = (27 * s[4 * i] + 92 * s[4 * i + 1] + 9 * s[4 * i + 2] + 64) >> 7;
}
