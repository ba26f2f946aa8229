; Each function breaks one precondition of field-compute, so even -recombine-force must leave it.
; RUN: %unchanged %s field-compute aarch64 x86 amdgpu

define <8 x i16> @division(<16 x i16> noundef %v) {
  %first = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %second = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %result = udiv <8 x i16> %first, splat (i16 3)
  ret <8 x i16> %result
}

define <4 x i16> @no_field(<8 x i16> noundef %v) {
  %first = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 5, i32 6>
  %second = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 4, i32 7>
  %result = add <4 x i16> %first, %second
  ret <4 x i16> %result
}

define <2 x i64> @word_is_too_wide(<4 x i64> noundef %v) {
  %first = shufflevector <4 x i64> %v, <4 x i64> poison, <2 x i32> <i32 0, i32 2>
  %second = shufflevector <4 x i64> %v, <4 x i64> poison, <2 x i32> <i32 1, i32 3>
  %result = add <2 x i64> %first, %second
  ret <2 x i64> %result
}
