/* Squared distance of I/Q symbols from the nearest QPSK point, for an EVM readout */
#include <stddef.h>
#include <stdint.h>

#define QPSKEVM_LEVEL 11585

void kernel(void *dst, const void *a, const void *b, size_t n) {
  (void)b;
  const int16_t *iq = a;
  uint64_t error = 0;
  for (size_t k = 0; k < n; k++) {
    int i = *iq++;
    int q = *iq++;
    int di = i - (i >= 0 ? QPSKEVM_LEVEL : -QPSKEVM_LEVEL);
    int dq = q - (q >= 0 ? QPSKEVM_LEVEL : -QPSKEVM_LEVEL);
    error += (uint32_t)(di * di + dq * dq);
  }
  *(uint64_t *)dst = error;
}
