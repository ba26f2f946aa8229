/* Expand 16-bit bit-field tile map entries into 32-bit bit-field draw commands. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

struct tile { uint16_t index : 10, hflip : 1, vflip : 1, palette : 4; };
struct draw { uint32_t u : 9, v : 9, colour_base : 8, flip : 2, layer : 4; };

__attribute__((noinline)) void row(struct draw *cmd, const struct tile *map, int count, unsigned layer)
{
    for (int i = 0; i < count; i++) {
        cmd[i].u = (map[i].index % 32) * 16;
        cmd[i].v = (map[i].index / 32) * 16;
        cmd[i].colour_base = map[i].palette << 4;
        cmd[i].flip = map[i].vflip << 1 | map[i].hflip;
        cmd[i].layer = layer;
    }
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, (int)n, *(const uint8_t *)b & 3);
}
