; Each function breaks one precondition of field-shuffle, so even -recombine-force must leave it.
; RUN: %unchanged %s field-shuffle aarch64 x86 amdgpu

define <16 x i8> @one_instruction(<16 x i8> noundef %a, <16 x i8> noundef %b) {
  %r = shufflevector <16 x i8> %a, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  ret <16 x i8> %r
}

define <8 x i8> @half_a_register(<32 x i8> noundef %a, <32 x i8> noundef %b) {
  %r = shufflevector <32 x i8> %a, <32 x i8> %b, <8 x i32> <i32 0, i32 7, i32 14, i32 21, i32 28, i32 35, i32 42, i32 49>
  ret <8 x i8> %r
}

define <4 x i32> @wide_lanes(<8 x i32> noundef %a, <8 x i32> noundef %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <4 x i32> <i32 1, i32 6, i32 11, i32 12>
  ret <4 x i32> %r
}

define <16 x i8> @from_scalars(<32 x i8> %a, <32 x i8> %b, i8 %x) {
  %with = insertelement <32 x i8> %a, i8 %x, i32 3
  %r = shufflevector <32 x i8> %with, <32 x i8> %b, <16 x i32> <i32 3, i32 10, i32 31, i32 5, i32 54, i32 56, i32 11, i32 41, i32 24, i32 21, i32 32, i32 57, i32 35, i32 27, i32 33, i32 53>
  ret <16 x i8> %r
}
