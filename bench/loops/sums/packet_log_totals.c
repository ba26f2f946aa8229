/* Total the bytes, count the dropped packets and find the worst delay in 8-byte log records. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct pkt_log { uint32_t delay_us; uint16_t bytes; uint8_t port, flags; };
struct totals { uint64_t bytes; uint32_t dropped, worst_delay; };
#define PKT_DROPPED 0x04

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const struct pkt_log *rec = a;
    struct totals t = { 0, 0, 0 };
    for (size_t i = 0; i < n; i++) {
        t.bytes += rec[i].bytes;
        t.dropped += !!(rec[i].flags & PKT_DROPPED);
        t.worst_delay = rec[i].delay_us > t.worst_delay ? rec[i].delay_us : t.worst_delay;
    }
    *(struct totals *)dst = t;
}
