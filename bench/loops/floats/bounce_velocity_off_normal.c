/* Reflect xyz velocities about contact normals with a restitution factor. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { float x, y, z; } vec3;

static inline float dot(vec3 u, vec3 v) { return u.x * v.x + u.y * v.y + u.z * v.z; }
static inline vec3 madd(vec3 u, vec3 v, float s)
{
    return (vec3){ u.x + v.x * s, u.y + v.y * s, u.z + v.z * s };
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const float restitution = 0.65f;
    const vec3 *vel = a, *normal = b;
    vec3 *out = dst;

    for (size_t i = 0; i < n; i++)
        out[i] = madd(vel[i], normal[i], -(1.0f + restitution) * dot(vel[i], normal[i]));
}
