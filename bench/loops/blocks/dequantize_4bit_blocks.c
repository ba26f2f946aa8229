/* Blocks of 32 four-bit weights with one scale to floats; n counts weights */
#include <stddef.h>
#include <stdint.h>

#define GROUP 32

typedef struct {
    float scale;
    uint8_t nibbles[GROUP / 2];
} packed_group;

__attribute__((noinline)) void row(const packed_group *groups, float *out, int count)
{
    for (int g = 0; g < count / GROUP; g++, out += GROUP) {
        const float scale = groups[g].scale;

        for (int k = 0; k < GROUP / 2; k++) {
            int both = groups[g].nibbles[k];
            out[k] = scale * (float)((both & 15) - 8);
            out[k + GROUP / 2] = scale * (float)((both >> 4) - 8);
        }
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    (void)b;
    row(a, dst, (int)n);
}
