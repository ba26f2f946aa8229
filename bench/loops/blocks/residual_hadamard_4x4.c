/* Runs a 4x4 Hadamard transform over the prediction error of a strip four rows high. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int16_t *coef, const uint8_t *src, const uint8_t *pred, size_t stride, size_t blocks)
{
    for (size_t k = 0; k < blocks; k++, src += 4, pred += 4, coef += 16) {
        int t[4][4];
        for (int y = 0; y < 4; y++) {
            const uint8_t *s = src + y * stride, *p = pred + y * stride;
            int d0 = s[0] - p[0], d1 = s[1] - p[1], d2 = s[2] - p[2], d3 = s[3] - p[3];
            t[y][0] = (d0 + d1) + (d2 + d3);
            t[y][1] = (d0 - d1) + (d2 - d3);
            t[y][2] = (d0 + d1) - (d2 + d3);
            t[y][3] = (d0 - d1) - (d2 - d3);
        }
        for (int x = 0; x < 4; x++) {
            int s0 = t[0][x] + t[1][x], s1 = t[0][x] - t[1][x];
            int s2 = t[2][x] + t[3][x], s3 = t[2][x] - t[3][x];
            coef[x] = (int16_t)(s0 + s2);
            coef[4 + x] = (int16_t)(s1 + s3);
            coef[8 + x] = (int16_t)(s0 - s2);
            coef[12 + x] = (int16_t)(s1 - s3);
        }
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, n, n / 4);
}
