/* Turn normalized centre/size detection boxes into pixel corners; n counts boxes. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

#define IMAGE_W 640.0f
#define IMAGE_H 480.0f

typedef struct { float left, top, right, bottom; } Rect;

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    const float *pred = a;
    Rect *rects = dst;
    for (size_t i = 0; i < n; ++i) {
        const float *p = pred + i * 4;
        float half_w = 0.5f * p[2], half_h = 0.5f * p[3];
        rects[i].left = (p[0] - half_w) * IMAGE_W;
        rects[i].top = (p[1] - half_h) * IMAGE_H;
        rects[i].right = (p[0] + half_w) * IMAGE_W;
        rects[i].bottom = (p[1] + half_h) * IMAGE_H;
    }
}
