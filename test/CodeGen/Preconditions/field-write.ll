; Each function breaks one precondition of field-write, so even -recombine-force must leave it.
; RUN: %unchanged %s field-write aarch64 x86 amdgpu

define <8 x i16> @one_lane_is_off(<4 x i32> %a, <4 x i32> %b) {
  %x = trunc <4 x i32> %a to <4 x i16>
  %y = trunc <4 x i32> %b to <4 x i16>
  %r = shufflevector <4 x i16> %x, <4 x i16> %y, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 3, i32 6, i32 2, i32 7>
  ret <8 x i16> %r
}

define <4 x i64> @word_is_too_wide(<2 x i64> %a, <2 x i64> %b) {
  %r = shufflevector <2 x i64> %a, <2 x i64> %b, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i64> %r
}
