; Each function breaks one precondition of address-offset, so even -recombine-force must leave it.
; RUN: %unchanged %s address-offset aarch64 x86 amdgpu

define i32 @may_wrap(ptr %p, i32 %i) {
  %j = add i32 %i, 1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @signed_flag_under_zext(ptr %p, i32 %small) {
  %j = add nsw i32 %small, 1
  %wide.i = zext i32 %small to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @unsigned_flag_under_sext(ptr %p, i32 %small) {
  %j = add nuw i32 %small, 1
  %wide.i = sext i32 %small to i64
  %wide.j = sext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @ring_mask(ptr %p, i32 %small) {
  %next = add nuw i32 %small, 1
  %i = and i32 %small, 255
  %j = and i32 %next, 255
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @offset_has_masked_bits(ptr %p, i32 %small) {
  %next = add nuw i32 %small, 12
  %i = and i32 %small, -8
  %j = and i32 %next, -8
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @offset_is_shifted_out(ptr %p, i32 %small) {
  %next = add nuw i32 %small, 48
  %i = lshr i32 %small, 5
  %j = lshr i32 %next, 5
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @sum_wraps_under_shift(ptr %p, i32 %k) {
  %next = add i32 %k, 32
  %i = lshr i32 %k, 5
  %j = lshr i32 %next, 5
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @swizzle_reaches_the_offset(ptr %p, i32 %small, i32 %s) {
  %lane = and i32 %s, 127
  %next = add nuw i32 %small, 64
  %i = xor i32 %small, %lane
  %j = xor i32 %next, %lane
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @xor_of_unknown_bit(ptr %p, i32 %i) {
  %j = xor i32 %i, 1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @wraps_at_a_narrower_width(ptr %p, i32 %small) {
  %next = add nuw i32 %small, 10
  %low.i = trunc i32 %small to i8
  %low.j = trunc i32 %next to i8
  %i = zext i8 %low.i to i32
  %j = zext i8 %low.j to i32
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}
