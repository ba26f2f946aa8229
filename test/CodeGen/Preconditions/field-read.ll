; Each function breaks one precondition of field-read, so even -recombine-force must leave it.
; RUN: %unchanged %s field-read aarch64 x86 amdgpu

define <4 x i32> @one_lane_is_off(<16 x i8> %v) {
  %field = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 10, i32 13>
  %r = zext <4 x i8> %field to <4 x i32>
  ret <4 x i32> %r
}

define <4 x i32> @words_out_of_order(<16 x i8> %v) {
  %field = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 5, i32 1, i32 9, i32 13>
  %r = zext <4 x i8> %field to <4 x i32>
  ret <4 x i32> %r
}

define <2 x i64> @word_is_too_wide(<8 x i32> %v) {
  %field = shufflevector <8 x i32> %v, <8 x i32> poison, <2 x i32> <i32 1, i32 5>
  %r = zext <2 x i32> %field to <2 x i64>
  ret <2 x i64> %r
}

define <4 x i32> @lane_from_another_vector(<8 x i16> %v, <8 x i16> %other) {
  %field = shufflevector <8 x i16> %v, <8 x i16> %other, <4 x i32> <i32 0, i32 10, i32 4, i32 6>
  %r = zext <4 x i16> %field to <4 x i32>
  ret <4 x i32> %r
}
