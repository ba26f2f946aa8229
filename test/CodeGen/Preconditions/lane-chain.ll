; Each function breaks one precondition of lane-chain, so even -recombine-force must leave it.
; RUN: %unchanged %s lane-chain aarch64 x86

; Another lane may hold a zero.
define i32 @division(<4 x i32> %a, <4 x i32> %b) {
  %odd = or <4 x i32> %b, <i32 0, i32 1, i32 0, i32 0>
  %x = extractelement <4 x i32> %a, i64 1
  %y = extractelement <4 x i32> %odd, i64 1
  %r = udiv i32 %x, %y
  ret i32 %r
}

define i32 @lane_out_of_range_is_not_chosen(<4 x i32> %a, i32 %i) {
  %x = extractelement <4 x i32> %a, i32 %i
  %valid = icmp ult i32 %i, 4
  %r = select i1 %valid, i32 %x, i32 0
  ret i32 %r
}

define float @strict_arithmetic(<4 x float> %a, <4 x float> %b) strictfp {
  %x = extractelement <4 x float> %a, i64 1
  %y = extractelement <4 x float> %b, i64 1
  %r = call float @llvm.experimental.constrained.fadd(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}
