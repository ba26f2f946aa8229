; AMDGPU's new choice of register banks has no rule for v_perm, or for most packed operations.
; RUN: %llc -mtriple=amdgcn -mcpu=gfx1010 -global-isel -new-reg-bank-select -recombine-force < %s | FileCheck %s
; CHECK: all_bits:
; CHECK-NOT: v_perm
declare i8 @llvm.vector.reduce.and.v16i8(<16 x i8>)
define i8 @all_bits(<16 x i8> %bytes) {
  %all = call i8 @llvm.vector.reduce.and.v16i8(<16 x i8> %bytes)
  ret i8 %all
}
