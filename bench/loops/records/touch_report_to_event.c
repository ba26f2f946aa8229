/* Decode 4-byte touch reports (12-bit x and y, id, pressure) into 6-byte events. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct touch_event { uint16_t x, y; uint8_t id, pressure; };

__attribute__((noinline)) void row(struct touch_event *ev, const uint8_t *buf, int count)
{
    int i;
    for (i = 0; i < count; i++) {
        ev->x = (buf[0] << 4) | (buf[2] >> 4);
        ev->y = (buf[1] << 4) | (buf[2] & 0x0f);
        ev->id = buf[3] >> 5;
        ev->pressure = (buf[3] & 0x1f) << 3;
        ev++;
        buf += 4;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n);
}
