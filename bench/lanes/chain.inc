/* Calls the function of CASE in a dependent chain: each result goes into the next call's first
   vector, or into its lane number. */
#include <stddef.h>
#include <stdint.h>

#pragma clang attribute push(__attribute__((noinline, visibility("hidden"))), apply_to = function)
#include CASE
#pragma clang attribute pop

void kernel(void *dst, const void *a, const void *b, size_t n) {
  typedef VECTOR Unaligned __attribute__((aligned(1)));
  VECTOR x = *(const Unaligned *)a;
  unsigned lane = 1;
  for (size_t i = 0; i < n; i++) {
    VECTOR y = ((const volatile Unaligned *)b)[0], z = ((const volatile Unaligned *)b)[1];
#if defined(THROUGH_INDEX) && defined(RETURNS_VECTOR)
    lane = STEP[0];
#elif defined(THROUGH_INDEX)
    __typeof__(x[0]) result = STEP;
    lane = 0;
    __builtin_memcpy(&lane, &result, sizeof result);
#elif defined(RETURNS_VECTOR)
    x = STEP, lane = i;
#else
    x = STEP - (VECTOR){0}, lane = i;
#endif
  }
  *(Unaligned *)dst = x;
  *(unsigned *)dst += lane;
}
