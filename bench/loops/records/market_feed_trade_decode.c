/* Decode 14-byte big-endian trade messages into native tick records. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct tick { uint32_t time_us, price, shares; uint16_t symbol; uint8_t side, venue; };

static inline uint32_t be16(const uint8_t *p) { return (uint32_t)p[0] << 8 | p[1]; }
static inline uint32_t be24(const uint8_t *p) { return be16(p) << 8 | p[2]; }
static inline uint32_t be32(const uint8_t *p) { return be16(p) << 16 | be16(p + 2); }

__attribute__((noinline)) void row(struct tick *t, const uint8_t *msg, size_t count)
{
    for (; count; count--, t++, msg += 14) {
        t->symbol = (uint16_t)be16(msg);
        t->time_us = be32(msg + 2);
        t->side = msg[6] >> 7;
        t->venue = msg[6] & 0x7f;
        t->shares = be24(msg + 7);
        t->price = be32(msg + 10);
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, n);
}
