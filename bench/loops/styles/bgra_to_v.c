/* The red-difference chroma of each bgra */
/* STORES: 1 bytes per element */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t b, g, r, a; } bgra;

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  uint8_t *v = dst;
  const bgra *p = a;
  for (const bgra *end = p + n; p < end; p++)
    *v++ = (112 * p->r - 94 * p->g - 18 * p->b + 0x8080) >> 8;
}
