/* Remove a fixed hard-iron offset and apply a Q14 sensitivity to each magnetometer axis. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t x, y, z; } mag_raw;
typedef struct { int32_t x, y, z; } mag_field;

#define TRIM(v, offset, sens) ((((int32_t)(v) - (offset)) * (sens)) >> 14)

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const mag_raw *raw = a;
    mag_field *field = dst;
    for (size_t i = 0; i < n; i++) {
        field[i].x = TRIM(raw[i].x, 212, 16710);
        field[i].y = TRIM(raw[i].y, -87, 15982);
        field[i].z = TRIM(raw[i].z, 341, 17455);
    }
}
