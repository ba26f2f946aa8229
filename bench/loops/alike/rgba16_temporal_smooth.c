/* Mix three parts of the previous RGBA64 frame with one part of the current; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct rgba16 { uint16_t r, g, b, a; };

#define SMOOTH(c) o->c = (uint16_t)((3u * prev->c + cur->c + 2) >> 2)

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const struct rgba16 *cur = a, *prev = b;
    struct rgba16 *o = dst, *end = o + n;

    for (; o != end; ++o, ++cur, ++prev) {
        SMOOTH(r);
        SMOOTH(g);
        SMOOTH(b);
        SMOOTH(a);
    }
}
