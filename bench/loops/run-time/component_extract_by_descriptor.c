/* Read one component of a line using the step, offset, shift and depth of a format descriptor; n counts pixels. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct comp_desc { int step, offset, shift, depth; };

__attribute__((noinline)) void row(uint16_t *out, const uint16_t *line, const struct comp_desc *comp, int w)
{
    const uint16_t *p = line + comp->offset;
    unsigned mask = (1u << comp->depth) - 1;

    while (w--) {
        *out++ = (*p >> comp->shift) & mask;
        p += comp->step;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const uint8_t *cfg = b;
    struct comp_desc comp = { 1 + (cfg[0] & 3), 0, cfg[2] & 4, 10 + (cfg[3] & 2) };
    comp.offset = cfg[1] % comp.step;
    row(dst, a, &comp, (int)n);
}
