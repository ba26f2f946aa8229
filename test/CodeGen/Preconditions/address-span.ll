; Each function breaks one precondition of address-span, so even -recombine-force must leave it.
; RUN: %unchanged %s address-span aarch64 x86 amdgpu

define i32 @bound_may_be_reached(ptr %p, i32 %i, i32 %bound) {
  %holds = icmp ule i32 %i, %bound
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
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

define i32 @step_is_too_long(ptr %p, i32 %i, i32 %bound) {
  %holds = icmp ult i32 %i, %bound
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
  %j = add i32 %i, 2
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @signed_bound(ptr %p, i32 %i, i32 %bound) {
  %holds = icmp slt i32 %i, %bound
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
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

define i32 @wrong_side(ptr %p, i32 %i) {
  %holds = icmp uge i32 %i, 1000
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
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
