; Each function breaks one precondition of last-fixed, so even -recombine-force must leave it.
; RUN: %unchanged %s last-fixed sve

define i32 @two_registers(<8 x i32> %v, <8 x i32> %a, <8 x i32> %b, i32 %fallback) {
  %mask = icmp sgt <8 x i32> %a, %b
  %r = call i32 @llvm.experimental.vector.extract.last.active(<8 x i32> %v, <8 x i1> %mask, i32 %fallback)
  ret i32 %r
}

define i16 @less_than_half_a_register(<2 x i16> %v, <2 x i1> %mask, i16 %otherwise) {
  %r = call i16 @llvm.experimental.vector.extract.last.active(<2 x i16> %v, <2 x i1> %mask, i16 %otherwise)
  ret i16 %r
}

define i32 @scalable_already(<vscale x 4 x i32> %v, <vscale x 4 x i1> %mask, i32 %otherwise) {
  %r = call i32 @llvm.experimental.vector.extract.last.active(<vscale x 4 x i32> %v, <vscale x 4 x i1> %mask, i32 %otherwise)
  ret i32 %r
}
