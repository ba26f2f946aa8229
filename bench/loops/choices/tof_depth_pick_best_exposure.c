/* Keeps the more confident of two time-of-flight samples and zeroes unreliable depths. */
#include <stddef.h>
#include <stdint.h>

struct tof { uint16_t depth, confidence; };

__attribute__((noinline)) void row(struct tof *out, const struct tof *brief, const struct tof *slow, int width)
{
    for (int x = 0; x < width; x++) {
        uint16_t depth = brief[x].depth, conf = brief[x].confidence;
        if (slow[x].confidence > conf && slow[x].confidence < 60000) {
            depth = slow[x].depth;
            conf = slow[x].confidence;
        }
        out[x].depth = conf >= 12000 ? depth : 0;
        out[x].confidence = conf;
    }
}

void kernel(void *dst, const void *a, const void *b, size_t n)
{
    row(dst, a, b, (int)n);
}
