; A hinted group becomes one branch.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i64 @expected_weights(ptr %p, i64 %n) {
; DAG-STOCK-LABEL: {{^}}expected_weights:
; DAG-STOCK: mov x8, xzr
; DAG-STOCK: mov x9, xzr
; DAG-STOCK: mov x10, #-1
; DAG-STOCK: .LBB0_1:
; DAG-STOCK: ldr x11, [x0, x8, lsl #3]
; DAG-STOCK: add x10, x10, #1
; DAG-STOCK: add x8, x8, x11, lsr #63
; DAG-STOCK: tst x11, #0x8000000000000000
; DAG-STOCK: csel x9, x11, x9, ne
; DAG-STOCK: cmp x10, x1
; DAG-STOCK: add x8, x8, #1
; DAG-STOCK: b.lo .LBB0_1
; DAG-STOCK: eor x0, x8, x9
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}expected_weights:
; DAG-PLUGIN: mov x8, xzr
; DAG-PLUGIN: mov x9, xzr
; DAG-PLUGIN: mov x10, #-1
; DAG-PLUGIN: .LBB0_1:
; DAG-PLUGIN: ldr x11, [x0, x8, lsl #3]
; DAG-PLUGIN: add x12, x8, #2
; DAG-PLUGIN: add x10, x10, #1
; DAG-PLUGIN: tst x11, #0x8000000000000000
; DAG-PLUGIN: csel x9, x9, x11, eq
; DAG-PLUGIN: csinc x8, x12, x8, ne
; DAG-PLUGIN: cmp x10, x1
; DAG-PLUGIN: b.lo .LBB0_1
; DAG-PLUGIN: eor x0, x8, x9
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}expected_weights:
; GI-STOCK: mov x8, xzr
; GI-STOCK: mov x9, xzr
; GI-STOCK: mov x10, #-1
; GI-STOCK: .LBB0_1:
; GI-STOCK: ldr x11, [x0, x8, lsl #3]
; GI-STOCK: add x10, x10, #1
; GI-STOCK: add x8, x8, x11, lsr #63
; GI-STOCK: tst x11, #0x8000000000000000
; GI-STOCK: csel x9, x11, x9, ne
; GI-STOCK: cmp x10, x1
; GI-STOCK: add x8, x8, #1
; GI-STOCK: b.lo .LBB0_1
; GI-STOCK: eor x0, x8, x9
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}expected_weights:
; GI-PLUGIN: mov x8, xzr
; GI-PLUGIN: mov x9, xzr
; GI-PLUGIN: mov x10, #-1
; GI-PLUGIN: .LBB0_1:
; GI-PLUGIN: ldr x11, [x0, x8, lsl #3]
; GI-PLUGIN: add x12, x8, #2
; GI-PLUGIN: add x10, x10, #1
; GI-PLUGIN: tst x11, #0x8000000000000000
; GI-PLUGIN: csel x9, x9, x11, eq
; GI-PLUGIN: csinc x8, x12, x8, ne
; GI-PLUGIN: cmp x10, x1
; GI-PLUGIN: b.lo .LBB0_1
; GI-PLUGIN: eor x0, x8, x9
; GI-PLUGIN: ret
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

define i64 @expect_call(ptr %p, i64 %n) {
; DAG-STOCK-LABEL: {{^}}expect_call:
; DAG-STOCK: mov x8, xzr
; DAG-STOCK: mov x9, xzr
; DAG-STOCK: mov x10, #-1
; DAG-STOCK: .LBB1_1:
; DAG-STOCK: ldr x11, [x0, x8, lsl #3]
; DAG-STOCK: add x10, x10, #1
; DAG-STOCK: cmp x10, x1
; DAG-STOCK: add x8, x8, x11, lsr #63
; DAG-STOCK: bic x12, x11, x11, asr #63
; DAG-STOCK: add x9, x9, x12
; DAG-STOCK: add x8, x8, #1
; DAG-STOCK: b.lo .LBB1_1
; DAG-STOCK: eor x0, x8, x9
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}expect_call:
; DAG-PLUGIN: mov x8, xzr
; DAG-PLUGIN: mov x9, xzr
; DAG-PLUGIN: mov x10, #-1
; DAG-PLUGIN: .LBB1_1:
; DAG-PLUGIN: ldr x11, [x0, x8, lsl #3]
; DAG-PLUGIN: add x13, x8, #2
; DAG-PLUGIN: add x10, x10, #1
; DAG-PLUGIN: add x12, x9, x11
; DAG-PLUGIN: tst x11, #0x8000000000000000
; DAG-PLUGIN: csel x9, x12, x9, eq
; DAG-PLUGIN: csinc x8, x13, x8, ne
; DAG-PLUGIN: cmp x10, x1
; DAG-PLUGIN: b.lo .LBB1_1
; DAG-PLUGIN: eor x0, x8, x9
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}expect_call:
; GI-STOCK: mov x10, xzr
; GI-STOCK: mov x8, xzr
; GI-STOCK: mov x9, #-1
; GI-STOCK: .LBB1_1:
; GI-STOCK: ldr x11, [x0, x10, lsl #3]
; GI-STOCK: add x9, x9, #1
; GI-STOCK: cmp x11, #0
; GI-STOCK: add x10, x10, x11, lsr #63
; GI-STOCK: cset w12, pl
; GI-STOCK: cmp x9, x1
; GI-STOCK: sbfx x12, x12, #0, #1
; GI-STOCK: add x10, x10, #1
; GI-STOCK: and x11, x11, x12
; GI-STOCK: add x8, x8, x11
; GI-STOCK: b.lo .LBB1_1
; GI-STOCK: eor x0, x10, x8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}expect_call:
; GI-PLUGIN: mov x8, xzr
; GI-PLUGIN: mov x9, xzr
; GI-PLUGIN: mov x10, #-1
; GI-PLUGIN: .LBB1_1:
; GI-PLUGIN: ldr x11, [x0, x8, lsl #3]
; GI-PLUGIN: add x13, x8, #2
; GI-PLUGIN: add x10, x10, #1
; GI-PLUGIN: add x12, x9, x11
; GI-PLUGIN: tst x11, #0x8000000000000000
; GI-PLUGIN: csel x9, x12, x9, eq
; GI-PLUGIN: csinc x8, x13, x8, ne
; GI-PLUGIN: cmp x10, x1
; GI-PLUGIN: b.lo .LBB1_1
; GI-PLUGIN: eor x0, x8, x9
; GI-PLUGIN: ret
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %hinted = call i1 @llvm.expect(i1 %rare, i1 false)
  %common = xor i1 %hinted, true
  %mask = sext i1 %common to i64
  %part = and i64 %x, %mask
  %sum.next = add i64 %sum, %part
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

; X86, AArch64: no later condition waits for this one.
define i64 @unpaid_off_the_critical_path(ptr %p, i64 %n) {
; DAG-LABEL: {{^}}unpaid_off_the_critical_path:
; DAG: mov x9, xzr
; DAG: mov x8, xzr
; DAG: mov x10, #-1
; DAG: .LBB2_1:
; DAG: ldr x11, [x0], #8
; DAG: add x10, x10, #1
; DAG: add x9, x9, x11, lsr #63
; DAG: tst x11, #0x8000000000000000
; DAG: csel x8, x11, x8, ne
; DAG: cmp x10, x1
; DAG: add x9, x9, #1
; DAG: b.lo .LBB2_1
; DAG: eor x0, x9, x8
; DAG: ret
; GI-LABEL: {{^}}unpaid_off_the_critical_path:
; GI: mov x8, xzr
; GI: mov x9, xzr
; GI: mov x10, #-1
; GI: .LBB2_1:
; GI: ldr x11, [x0], #8
; GI: add x10, x10, #1
; GI: add x8, x8, x11, lsr #63
; GI: tst x11, #0x8000000000000000
; GI: csel x9, x11, x9, ne
; GI: cmp x10, x1
; GI: add x8, x8, #1
; GI: b.lo .LBB2_1
; GI: eor x0, x8, x9
; GI: ret
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %trip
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

; X86, AArch64: mispredictions would cost more.
define i64 @unpaid_even_odds(ptr %p, i64 %n) {
; ALL-LABEL: {{^}}unpaid_even_odds:
; ALL: mov x8, xzr
; ALL: mov x9, xzr
; ALL: mov x10, #-1
; ALL: .LBB3_1:
; ALL: ldr x11, [x0, x8, lsl #3]
; ALL: add x10, x10, #1
; ALL: add x8, x8, x11, lsr #63
; ALL: cmp x11, #0
; ALL: csel x9, x11, x9, mi
; ALL: cmp x10, x1
; ALL: add x8, x8, #1
; ALL: b.lo .LBB3_1
; ALL: eor x0, x8, x9
; ALL: ret
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %hinted = call i1 @llvm.expect.with.probability(i1 %rare, i1 false, double 0.6)
  %sum.next = select i1 %hinted, i64 %x, i64 %sum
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
