// FLAGS: --target=aarch64-linux-gnu -O2 -mcpu=neoverse-v2 -ffreestanding
// KEEP: SVE LSL by >= 32 gives 0; scalar LSL takes the count modulo 32.
#include <stdint.h>
#include <arm_sve.h>
uint32_t f(svbool_t some, svuint32_t v, uint32_t k) { return svlastb(some, svlsl_x(some, v, k)); }
