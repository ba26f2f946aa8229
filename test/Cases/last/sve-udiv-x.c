// FLAGS: --target=aarch64-linux-gnu -O2 -mcpu=neoverse-v2 -ffreestanding
// KEEP: in the scheduling model, the scalar division is no faster.
// BEST: 2
//   lastb w8,p0,z0.s
//   udiv w0,w8,w0
#include <stdint.h>
#include <arm_sve.h>
uint32_t f(svbool_t some, svuint32_t v, uint32_t k) { return svlastb(some, svdiv_x(some, v, k)); }
