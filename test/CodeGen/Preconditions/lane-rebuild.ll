; Each function breaks one precondition of lane-rebuild, so even -recombine-force must leave it.
; RUN: %unchanged %s lane-rebuild aarch64 x86 amdgpu

define <4 x i32> @written_lane_is_another(<4 x i32> %a, <4 x i32> %b, i32 %k, i32 %l) {
  %i = and i32 %k, 3
  %j = and i32 %l, 3
  %x = extractelement <4 x i32> %b, i32 %i
  %sum = add i32 %x, 1
  %r = insertelement <4 x i32> %a, i32 %sum, i32 %j
  ret <4 x i32> %r
}

define <4 x i32> @scalar_is_from_no_vector(<4 x i32> %a, i32 %x) {
  %first = extractelement <4 x i32> %a, i64 0
  %sum = add i32 %x, 1
  %some = insertelement <4 x i32> %a, i32 %sum, i64 1
  %r = insertelement <4 x i32> %some, i32 %first, i64 2
  ret <4 x i32> %r
}
