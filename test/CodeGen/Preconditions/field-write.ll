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

define void @triples_are_not_bytes(<8 x i32> noundef %v, ptr %out) {
  %high = lshr <8 x i32> %v, splat (i32 24)
  %middle = lshr <8 x i32> %v, splat (i32 16)
  %low = lshr <8 x i32> %v, splat (i32 8)
  %a = trunc <8 x i32> %high to <8 x i16>
  %b = trunc <8 x i32> %middle to <8 x i16>
  %c = trunc <8 x i32> %low to <8 x i16>
  %ab = shufflevector <8 x i16> %a, <8 x i16> %b, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %padded = shufflevector <8 x i16> %c, <8 x i16> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %r = shufflevector <16 x i16> %ab, <16 x i16> %padded, <24 x i32> <i32 0, i32 8, i32 16, i32 1, i32 9, i32 17, i32 2, i32 10, i32 18, i32 3, i32 11, i32 19, i32 4, i32 12, i32 20, i32 5, i32 13, i32 21, i32 6, i32 14, i32 22, i32 7, i32 15, i32 23>
  store <24 x i16> %r, ptr %out, align 1
  ret void
}
