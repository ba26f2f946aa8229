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

define void @triples_are_too_wide(<4 x i32> noundef %a0, <4 x i32> noundef %a1, <4 x i32> noundef %a2, ptr %out) {
  %joined1 = shufflevector <4 x i32> %a0, <4 x i32> %a1, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %joined2 = shufflevector <4 x i32> %a2, <4 x i32> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i32> %joined1, <8 x i32> %joined2, <12 x i32> <i32 0, i32 4, i32 8, i32 1, i32 5, i32 9, i32 2, i32 6, i32 10, i32 3, i32 7, i32 11>
  store <12 x i32> %r, ptr %out, align 1
  ret void
}

define <16 x i8> @last_quarter_is_used(<4 x i32> noundef %a0, <4 x i32> noundef %a1, <4 x i32> noundef %a2) {
  %t0 = trunc <4 x i32> %a0 to <4 x i8>
  %t1 = trunc <4 x i32> %a1 to <4 x i8>
  %t2 = trunc <4 x i32> %a2 to <4 x i8>
  %low = shufflevector <4 x i8> %t0, <4 x i8> %t1, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %high = shufflevector <4 x i8> %t2, <4 x i8> %t0, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i8> %low, <8 x i8> %high, <16 x i32> <i32 0, i32 4, i32 8, i32 1, i32 5, i32 9, i32 2, i32 6, i32 10, i32 3, i32 7, i32 11, i32 0, i32 1, i32 2, i32 3>
  ret <16 x i8> %r
}
