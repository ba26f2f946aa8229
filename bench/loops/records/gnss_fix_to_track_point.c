/* Shrink 24-byte GNSS fixes to 12-byte track log points. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct fix {
    uint32_t tow_ms;
    int32_t lat, lon, height_mm;
    uint16_t speed, heading, pdop;
    uint8_t satellites, mode;
};
struct point { int32_t lat, lon; int16_t height; uint8_t heading, quality; };

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const struct fix *f = a, *end = f + n * 2 / 3;
    struct point *p = dst;

    while (f != end) {
        p->lat = f->lat;
        p->lon = f->lon;
        p->height = (int16_t)(f->height_mm >> 8);
        p->heading = (uint8_t)(f->heading >> 8);
        p->quality = (uint8_t)((f->mode & 7) << 5 | (f->satellites & 31));
        ++f;
        ++p;
    }
}
