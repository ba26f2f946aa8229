/* Estimates illuminance from the four 16-bit counts of an RGBC light sensor. */
#include <stddef.h>
#include <stdint.h>

struct rgbc { uint16_t clear, red, green, blue; };

__attribute__((noinline)) void row(float *lux, const struct rgbc *s, size_t count)
{
    for (size_t i = 0; i < count; i++)
        lux[i] = 0.118f * s[i].red + 0.934f * s[i].green - 0.402f * s[i].blue + 0.051f * s[i].clear;
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, n);
}
