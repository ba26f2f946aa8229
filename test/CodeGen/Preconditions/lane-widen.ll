; Each function breaks one precondition of lane-widen, so even -recombine-force must leave it.
; RUN: %unchanged %s lane-widen aarch64 x86 amdgpu

define <2 x i64> @a_lane_is_a_scalar(<8 x i16> %v, i16 %x) {
  %pair = shufflevector <8 x i16> %v, <8 x i16> poison, <2 x i32> <i32 2, i32 3>
  %mixed = insertelement <2 x i16> %pair, i16 %x, i64 1
  %r = zext <2 x i16> %mixed to <2 x i64>
  ret <2 x i64> %r
}
