/* Reflect xyz directions about xyz surface normals. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { float x, y, z; } vec3;

static inline float dot3(vec3 p, vec3 q) { return p.x * q.x + p.y * q.y + p.z * q.z; }

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const vec3 *dir = a, *nrm = b;
    vec3 *out = dst;
    for (size_t i = 0; i < n; i++) {
        const float k = 2.0f * dot3(dir[i], nrm[i]);
        out[i].x = dir[i].x - k * nrm[i].x;
        out[i].y = dir[i].y - k * nrm[i].y;
        out[i].z = dir[i].z - k * nrm[i].z;
    }
}
