; Each function breaks one precondition of bit-select, so even -recombine-force must leave it.
; RUN: %unchanged %s bit-select aarch64 avx512 amdgpu

define <4 x i32> @masks_overlap(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c) {
  %x = and <4 x i32> %a, splat (i32 15)
  %y = and <4 x i32> %b, splat (i32 248)
  %z = and <4 x i32> %c, splat (i32 -256)
  %xy = or <4 x i32> %x, %y
  %r = or <4 x i32> %xy, %z
  ret <4 x i32> %r
}

define <4 x i32> @four_inputs(<4 x i32> %m, <4 x i32> %other, <4 x i32> %a, <4 x i32> %b) {
  %not = xor <4 x i32> %other, splat (i32 -1)
  %on = and <4 x i32> %a, %m
  %off = and <4 x i32> %b, %not
  %r = or <4 x i32> %on, %off
  ret <4 x i32> %r
}
