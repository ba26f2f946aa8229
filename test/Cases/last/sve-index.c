// FLAGS: --target=aarch64-linux-gnu -O2 -mcpu=neoverse-v2 -ffreestanding
// BEST: 3
//   index z0.s,w0,#1
//   lastb w8,p0,z0.s
//   mul w0,w8,w1
#include <stdint.h>
#include <arm_sve.h>
uint32_t f(svbool_t some, uint32_t b, uint32_t k) {
  return svlastb(some, svmul_x(some, svindex_u32(b, 1), k));
}
