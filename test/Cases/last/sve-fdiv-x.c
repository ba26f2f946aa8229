// FLAGS: --target=aarch64-linux-gnu -O2 -mcpu=neoverse-v2 -ffreestanding
// BEST: 2
//   lastb s0,p0,z0.s
//   fdiv s0,s0,s1
#include <stdint.h>
#include <arm_sve.h>
float f(svbool_t some, svfloat32_t v, float k) { return svlastb(some, svdiv_x(some, v, k)); }
