// With strict floating point, lanes that are not read still raise their exceptions.
// RUN: %clang -O2 --target=aarch64-linux-gnu -march=armv8-a+sve -ffp-model=strict -static -fuse-ld=lld \
// RUN:   -mllvm -recombine-force %s -lm -o %t && qemu-aarch64 %t | grep -x '4 overflow=1'
#include <arm_sve.h>
#include <fenv.h>
#include <stdio.h>
__attribute__((noinline)) float f(svbool_t p, svfloat32_t v, float k) { return svlastb(p, svmul_x(svptrue_b32(), v, k)); }
int main(void) { volatile float big = 3e38f; float a[64] = {big, 1, 1, 1}; svbool_t p = svwhilelt_b32(0, 4);
  feclearexcept(FE_ALL_EXCEPT); volatile float r = f(p, svld1(p, a), 4); printf("%g overflow=%d\n", r, !!fetestexcept(FE_OVERFLOW)); }
