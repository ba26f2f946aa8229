// FLAGS: --target=aarch64-linux-gnu -O2 -mcpu=neoverse-v2 -ffreestanding
// BEST: 3
//   lastb x8,p0,z0.d
//   madd x8,x8,x0,x1
//   lsr x0,x8,#7
#include <stdint.h>
#include <arm_sve.h>
uint64_t f(svbool_t some, svuint64_t v, uint64_t k, uint64_t c) {
  return svlastb(some, svlsr_x(some, svadd_x(some, svmul_x(some, v, k), c), 7));
}
