/* Shrink 24-byte mesh vertices to 12-byte vertices with narrower members. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct wide_vertex { int32_t pos[3]; uint16_t uv[2]; int16_t normal[3]; uint16_t material; };
struct slim_vertex { int16_t pos[3]; uint8_t uv[2]; int8_t normal[3]; uint8_t material; };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const struct wide_vertex *v = a, *end = v + n * 2 / 3;
    struct slim_vertex *o = dst;

    for (; v != end; ++v, ++o) {
        for (int k = 0; k < 3; ++k) {
            o->pos[k] = (int16_t)(v->pos[k] >> 16);
            o->normal[k] = (int8_t)(v->normal[k] >> 8);
        }
        o->uv[0] = (uint8_t)(v->uv[0] >> 8);
        o->uv[1] = (uint8_t)(v->uv[1] >> 8);
        o->material = (uint8_t)v->material;
    }
}
