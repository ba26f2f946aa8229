/* Left-aligned 32-bit samples to the big-endian 24-bit payload of network audio */
#include <stddef.h>
#include <stdint.h>

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int32_t *sample = a;
  unsigned char *payload = dst;
  for (const int32_t *end = sample + n; sample != end; ++sample) {
    uint32_t v = (uint32_t)*sample;
    payload[0] = (v >> 24) & 0xff;
    payload[1] = (v >> 16) & 0xff;
    payload[2] = (v >> 8) & 0xff;
    payload += 3;
  }
}
