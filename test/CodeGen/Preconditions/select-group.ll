; Each function breaks one precondition of select-group, so even -recombine-force must leave it.
; RUN: %unchanged %s select-group x86

; A cmov may become a branch, so none is made from a mask.
define i32 @constant_time_select(i32 %a, i32 %b, i32 %secret) {
  %set = icmp slt i32 %secret, 0
  %mask = sext i1 %set to i32
  %differ = xor i32 %a, %b
  %flip = and i32 %differ, %mask
  %r = xor i32 %a, %flip
  ret i32 %r
}

define i32 @shift_keeps_two_bits(i32 %x, i32 %y) {
  %top = lshr i32 %y, 30
  %r = add i32 %x, %top
  ret i32 %r
}
