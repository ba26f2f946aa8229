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

; Nor this shift, with its lane broadcast afterwards.
; CHECK-LABEL: broadcast_of_shifted_lane:
; CHECK: vpbroadcastb %xmm0, %zmm0
define <64 x i8> @broadcast_of_shifted_lane(<64 x i8> %a, <64 x i8> %b, <64 x i8> %counts) {
  %sum = add <64 x i8> %a, %b
  %x = extractelement <64 x i8> %sum, i64 62
  %pairs = add <64 x i8> %counts, %sum
  %count = extractelement <64 x i8> %pairs, i64 0
  %by = and i8 %count, 7
  %shifted = lshr i8 %x, %by
  %first = insertelement <64 x i8> poison, i8 %shifted, i64 0
  %r = shufflevector <64 x i8> %first, <64 x i8> poison, <64 x i32> zeroinitializer
  ret <64 x i8> %r
}
