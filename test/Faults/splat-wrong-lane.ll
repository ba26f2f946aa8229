; GlobalISel would take a splat of lane 2 for a truncation of lanes 0 and 2.
; DEFINE: %{llc} = %llc -mtriple=amdgcn-amd-amdhsa -global-isel -global-isel-abort=0 -recombine-trust-prices \
; DEFINE:   -verify-machineinstrs -stop-before=regbankselect < %s
; RUN: %{llc} -mcpu=gfx942 | FileCheck %s
; RUN: %{llc} -mcpu=gfx1100 | FileCheck %s
; RUN: %{llc} -mcpu=gfx1201 | FileCheck %s
; CHECK-LABEL: name: f
; CHECK-NOT: (<2 x s16>) = G_TRUNC
; CHECK:     (<2 x s16>) = G_ADD
define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr <4 x i16>, ptr addrspace(1) %in, i32 %t
  %to = getelementptr [2 x <4 x i16>], ptr addrspace(1) %out, i32 %t
  %a = load <4 x i16>, ptr addrspace(1) %from
  %m = mul <4 x i16> %a, %a
  %x = xor <4 x i16> %m, <i16 255, i16 -1, i16 7, i16 257>
  %i = and i32 %t, 3
  %p = extractelement <4 x i16> %m, i32 %i
  %q = extractelement <4 x i16> %x, i32 2
  %r = add i16 %p, %q
  store i16 %r, ptr addrspace(1) %to
  %rest = getelementptr <4 x i16>, ptr addrspace(1) %to, i32 1
  store <4 x i16> %x, ptr addrspace(1) %rest
  ret void
}
