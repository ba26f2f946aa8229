; With VBMI, LLVM would never finish lowering %odd as 64 bytes.
; RUN: timeout 20 %llc -mtriple=x86_64 -mcpu=znver4 -recombine-force < %s | FileCheck %s

; CHECK-LABEL: variable_lane_and_fixed:
; CHECK: orb $1
define i8 @variable_lane_and_fixed(<64 x i8> %a, <64 x i8> %b, i8 %index) {
  %lane = and i8 %index, 63
  %x = extractelement <64 x i8> %b, i8 %lane
  %y = extractelement <64 x i8> %a, i64 31
  %odd = or i8 %y, 1
  %r = add i8 %x, %odd
  ret i8 %r
}
