; Each function breaks one precondition of select-branch, so even -recombine-force must leave it.
; RUN: %unchanged %s select-branch aarch64 x86 amdgpu

define i64 @no_hint(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %sum.next = select i1 %rare, i64 %x, i64 %sum
  %bit = lshr i64 %x, 63
  %stepped = add i64 %i, 1
  %i.next = add i64 %stepped, %bit
  %trip.next = add i64 %trip, 1
  %again = icmp ult i64 %trip, %n
  br i1 %again, label %loop, label %done
done:
  %r = xor i64 %i.next, %sum.next
  ret i64 %r
}

define i64 @weights_from_a_profile(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %sum.next = select i1 %rare, i64 %x, i64 %sum, !prof !1
  %bit = lshr i64 %x, 63
  %stepped = add i64 %i, 1
  %i.next = add i64 %stepped, %bit
  %trip.next = add i64 %trip, 1
  %again = icmp ult i64 %trip, %n
  br i1 %again, label %loop, label %done
done:
  %r = xor i64 %i.next, %sum.next
  ret i64 %r
}

define i64 @unpredictable(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %sum.next = select i1 %rare, i64 %x, i64 %sum, !prof !0, !unpredictable !2
  %bit = lshr i64 %x, 63
  %stepped = add i64 %i, 1
  %i.next = add i64 %stepped, %bit
  %trip.next = add i64 %trip, 1
  %again = icmp ult i64 %trip, %n
  br i1 %again, label %loop, label %done
done:
  %r = xor i64 %i.next, %sum.next
  ret i64 %r
}

define i64 @optimized_for_size(ptr %p, i64 %n) optsize {
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %sum.next = select i1 %rare, i64 %x, i64 %sum, !prof !0
  %bit = lshr i64 %x, 63
  %stepped = add i64 %i, 1
  %i.next = add i64 %stepped, %bit
  %trip.next = add i64 %trip, 1
  %again = icmp ult i64 %trip, %n
  br i1 %again, label %loop, label %done
done:
  %r = xor i64 %i.next, %sum.next
  ret i64 %r
}

!0 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 1, i32 2000}
!2 = !{}
