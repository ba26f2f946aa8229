; On gfx11, GlobalISel would read the low half of %ga for the high one.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -global-isel-abort=0 -recombine-trust-prices \
; RUN:   -verify-machineinstrs < %s | FileCheck %s
; CHECK:     v_pk_lshrrev_b16 [[GA:v[0-9]+]], 8
; CHECK-NOT: v_and_b32{{.*}}0xffff
; CHECK:     v_mov_b16_e32 [[M:v[0-9]+]].l, [[GA]].h
; CHECK:     v_pk_mul_lo_u16 {{v[0-9]+}}, [[M]], [[GA]]

; No unmerge into halves reaches the selector in the benchmark's kernel either.
; RUN: %clang -O2 --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -fglobal-isel -mllvm -recombine-trust-prices \
; RUN:   -mllvm -print-before=instruction-select -S %source/bench/kernels/rgba.cl -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=RGBA --implicit-check-not='(s16) = G_UNMERGE_VALUES'
; RGBA: (<2 x s16>) = G_
define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %t
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %t
  %p = load <4 x i8>, ptr addrspace(1) %from, align 4
  %odd = shufflevector <4 x i8> %p, <4 x i8> poison, <2 x i32> <i32 1, i32 3>
  %ga = zext <2 x i8> %odd to <2 x i16>
  %m = shufflevector <2 x i16> %ga, <2 x i16> <i16 poison, i16 257>, <2 x i32> <i32 1, i32 3>
  %r = mul <2 x i16> %m, %ga
  store <2 x i16> %r, ptr addrspace(1) %to
  ret void
}
