; Each function breaks one precondition of lane-widen, so even -recombine-force must leave it.
; RUN: %unchanged %s lane-widen aarch64 x86 amdgpu

define <2 x i64> @a_lane_is_a_scalar(<8 x i16> %v, i16 %x) {
  %pair = shufflevector <8 x i16> %v, <8 x i16> poison, <2 x i32> <i32 2, i32 3>
  %mixed = insertelement <2 x i16> %pair, i16 %x, i64 1
  %r = zext <2 x i16> %mixed to <2 x i64>
  ret <2 x i64> %r
}

define <8 x i16> @lanes_fill_half_a_register(<16 x i8> %v) {
  %few = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 4, i32 7, i32 8, i32 9, i32 12, i32 15>
  %r = zext <8 x i8> %few to <8 x i16>
  ret <8 x i16> %r
}

define <3 x i32> @odd_number_of_lanes(<16 x i8> %v) {
  %few = shufflevector <16 x i8> %v, <16 x i8> poison, <3 x i32> <i32 1, i32 3, i32 4>
  %r = zext <3 x i8> %few to <3 x i32>
  ret <3 x i32> %r
}

define <2 x i32> @lanes_are_computed(<2 x i8> %a, <2 x i8> %b, <4 x i32> %v, ptr %out) {
  %other = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  store <4 x i32> %other, ptr %out, align 1
  %sum = add <2 x i8> %a, %b
  %r = zext <2 x i8> %sum to <2 x i32>
  ret <2 x i32> %r
}
