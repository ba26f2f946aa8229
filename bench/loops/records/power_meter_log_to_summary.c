/* Reduces 24-byte three-phase meter records to a timestamp, total power and status. */
#include <stddef.h>
#include <stdint.h>

struct reading {
    uint32_t time;
    uint16_t volts[3];
    int16_t amps[3];
    uint32_t energy;
    uint16_t frequency;
    uint8_t status, meter;
};

struct summary {
    uint32_t time;
    int16_t power;
    uint8_t meter, fault;
};

__attribute__((noinline)) void row(struct summary *out, const struct reading *in, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct reading *r = &in[i];
        int32_t p = (r->volts[0] * r->amps[0] >> 2) + (r->volts[1] * r->amps[1] >> 2) +
                    (r->volts[2] * r->amps[2] >> 2);
        out[i].time = r->time;
        out[i].power = (int16_t)(p >> 16);
        out[i].meter = r->meter;
        out[i].fault = r->status & 0x0f;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    /* The records are 24 bytes long, so only two thirds of n fit. */
    row(dst, a, n * 2 / 3);
}
