/* Store depth and confidence planes into 16-bit bit-field samples. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint16_t range_mm : 13;
    uint16_t confidence : 3;
} depth_sample;

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    const uint16_t *depth = a;
    const uint8_t *quality = b;
    depth_sample *out = dst;
    for (size_t i = 0; i < n; i++) {
        depth_sample s;
        s.range_mm = depth[i] >> 3;
        s.confidence = quality[i] >> 5;
        out[i] = s;
    }
}
