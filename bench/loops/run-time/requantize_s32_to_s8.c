/* 32-bit accumulators to int8 by a fixed-point multiplier, rounding shift, zero point and clamp */
#include <stddef.h>
#include <stdint.h>

struct output_stage {
    int32_t multiplier;
    int shift;
    int32_t zero_point;
    int32_t lowest, highest;
};

__attribute__((noinline)) void row(const int32_t *acc, int8_t *out, int count, const struct output_stage *stage)
{
    const int64_t multiplier = stage->multiplier;
    const int shift = 31 + stage->shift;
    const int64_t half = (int64_t)1 << (shift - 1);
    const int32_t zero_point = stage->zero_point;
    const int32_t lowest = stage->lowest;
    const int32_t highest = stage->highest;

    for (int i = 0; i < count; i++) {
        int32_t v = (int32_t)((acc[i] * multiplier + half) >> shift) + zero_point;
        v = v < lowest ? lowest : v;
        v = v > highest ? highest : v;
        out[i] = (int8_t)v;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    struct output_stage stage = { 1187340113, 23, -7, -128, 127 };
    (void)b;
    row(a, dst, (int)n, &stage);
}
