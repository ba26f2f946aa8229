/* Seven-byte sensor records (tag and big-endian xyz) to calibrated float triples */
#include <stddef.h>
#include <stdint.h>

#define RECORD_BYTES 7

struct calibration {
    int16_t bias[3];
    float units[3];
};

__attribute__((noinline)) void row(float *out, const uint8_t *fifo, const struct calibration *cal, int records)
{
    for (int r = 0; r < records; r++) {
        for (int axis = 0; axis < 3; axis++) {
            int16_t raw = (int16_t)(fifo[1 + 2 * axis] << 8 | fifo[2 + 2 * axis]);
            out[axis] = (float)(raw - cal->bias[axis]) * cal->units[axis];
        }
        fifo += RECORD_BYTES;
        out += 3;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    struct calibration cal = { { 37, -112, 208 }, { 0.002391f, 0.002402f, 0.002387f } };
    (void)b;
    row(dst, a, &cal, (int)n);
}
