; Each function breaks one precondition of lane-permute, so even -recombine-force must leave it.
; RUN: %unchanged %s lane-permute sve x86 amdgpu

define i32 @constant_lane(<4 x i32> %v) {
  %r = extractelement <4 x i32> %v, i64 3
  ret i32 %r
}

define i32 @from_memory(ptr dereferenceable(16) %p, i32 %k) {
  %i = and i32 %k, 3
  %v = load <4 x i32>, ptr %p, align 4
  %r = extractelement <4 x i32> %v, i32 %i
  ret i32 %r
}
