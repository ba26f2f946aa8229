// FLAGS: --target=aarch64-linux-gnu -O2 -mcpu=neoverse-v2 -ffreestanding
// KEEP: LLVM would take the lane through a general register, which is slower.
// BEST: 3
//   lastb s0,p0,z0.s
//   scvtf s0,s0
//   fmul s0,s0,s1
#include <stdint.h>
#include <arm_sve.h>
float f(svbool_t some, svint32_t v, float k) { return svlastb(some, svmul_x(some, svcvt_f32_x(some, v), k)); }
