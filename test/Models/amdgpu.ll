; No GPU runs here, so v_perm's model is checked against LLVM's constant folder.
; RUN: %build/test/recombine-prove -check-models -mtriple=amdgcn -mcpu=gfx942 %s | opt -O1 -S | FileCheck %s
; CHECK-LABEL: @main
; CHECK-NEXT: ret i32 0

define i32 @perm(i32 %high, i32 %low, i32 %bits) alwaysinline {
  %selector = and i32 %bits, u0x07070707
  %r = call i32 @llvm.amdgcn.perm(i32 %high, i32 %low, i32 %selector)
  ret i32 %r
}
