; Constants leave the index for the offset field.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @aligned_index(ptr %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}aligned_index:
; DAG-STOCK: and w8, w1, #0xfffffffc
; DAG-STOCK: orr w9, w8, #0x1
; DAG-STOCK: ldr w8, [x0, w8, uxtw #2]
; DAG-STOCK: ldr w9, [x0, w9, uxtw #2]
; DAG-STOCK: sub w0, w8, w9
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}aligned_index:
; DAG-PLUGIN: and w8, w1, #0xfffffffc
; DAG-PLUGIN: add x8, x0, w8, uxtw #2
; DAG-PLUGIN: ldp w9, w8, [x8]
; DAG-PLUGIN: sub w0, w9, w8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}aligned_index:
; GI-STOCK: and w8, w1, #0xfffffffc
; GI-STOCK: add w9, w8, #1
; GI-STOCK: ldr w8, [x0, w8, uxtw #2]
; GI-STOCK: ldr w9, [x0, w9, uxtw #2]
; GI-STOCK: sub w0, w8, w9
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}aligned_index:
; GI-PLUGIN: and w8, w1, #0xfffffffc
; GI-PLUGIN: add x9, x0, w8, uxtw #2
; GI-PLUGIN: ldr w8, [x0, w8, uxtw #2]
; GI-PLUGIN: ldr w9, [x9, #4]
; GI-PLUGIN: sub w0, w8, w9
; GI-PLUGIN: ret
  %i = and i32 %k, -4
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

define i32 @no_unsigned_wrap(ptr %p, i32 %small) {
; DAG-STOCK-LABEL: {{^}}no_unsigned_wrap:
; DAG-STOCK: add w8, w1, #1
; DAG-STOCK: ldr w9, [x0, w1, uxtw #2]
; DAG-STOCK: ldr w8, [x0, w8, uxtw #2]
; DAG-STOCK: sub w0, w9, w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}no_unsigned_wrap:
; DAG-PLUGIN: add x8, x0, w1, uxtw #2
; DAG-PLUGIN: ldp w9, w8, [x8]
; DAG-PLUGIN: sub w0, w9, w8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}no_unsigned_wrap:
; GI-STOCK: add w8, w1, #1
; GI-STOCK: ldr w9, [x0, w1, uxtw #2]
; GI-STOCK: ldr w8, [x0, w8, uxtw #2]
; GI-STOCK: sub w0, w9, w8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}no_unsigned_wrap:
; GI-PLUGIN: add x8, x0, w1, uxtw #2
; GI-PLUGIN: ldr w9, [x0, w1, uxtw #2]
; GI-PLUGIN: ldr w8, [x8, #4]
; GI-PLUGIN: sub w0, w9, w8
; GI-PLUGIN: ret
  %j = add nuw i32 %small, 1
  %wide.i = zext i32 %small to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @no_signed_wrap(ptr %p, i32 %small) {
; DAG-LABEL: {{^}}no_signed_wrap:
; DAG: add x8, x0, w1, sxtw #2
; DAG: ldp w8, w9, [x8, #-4]
; DAG: sub w0, w9, w8
; DAG: ret
; GI-STOCK-LABEL: {{^}}no_signed_wrap:
; GI-STOCK: add x9, x0, w1, sxtw #2
; GI-STOCK: ldr w8, [x0, w1, sxtw #2]
; GI-STOCK: ldur w9, [x9, #-4]
; GI-STOCK: sub w0, w8, w9
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}no_signed_wrap:
; GI-PLUGIN: add x8, x0, w1, sxtw #2
; GI-PLUGIN: ldr w9, [x0, w1, sxtw #2]
; GI-PLUGIN: ldur w8, [x8, #-4]
; GI-PLUGIN: sub w0, w9, w8
; GI-PLUGIN: ret
  %j = add nsw i32 %small, -1
  %wide.i = sext i32 %small to i64
  %wide.j = sext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @or_beside_and(ptr %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}or_beside_and:
; DAG-STOCK: and w8, w1, #0xfffffffe
; DAG-STOCK: orr w9, w1, #0x1
; DAG-STOCK: ldr w8, [x0, w8, uxtw #2]
; DAG-STOCK: ldr w9, [x0, w9, uxtw #2]
; DAG-STOCK: sub w0, w8, w9
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}or_beside_and:
; DAG-PLUGIN: and w8, w1, #0xfffffffe
; DAG-PLUGIN: add x8, x0, w8, uxtw #2
; DAG-PLUGIN: ldp w9, w8, [x8]
; DAG-PLUGIN: sub w0, w9, w8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}or_beside_and:
; GI-STOCK: and w8, w1, #0xfffffffe
; GI-STOCK: orr w9, w1, #0x1
; GI-STOCK: ldr w8, [x0, w8, uxtw #2]
; GI-STOCK: ldr w9, [x0, w9, uxtw #2]
; GI-STOCK: sub w0, w8, w9
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}or_beside_and:
; GI-PLUGIN: and w8, w1, #0xfffffffe
; GI-PLUGIN: add x9, x0, w8, uxtw #2
; GI-PLUGIN: ldr w8, [x0, w8, uxtw #2]
; GI-PLUGIN: ldr w9, [x9, #4]
; GI-PLUGIN: sub w0, w8, w9
; GI-PLUGIN: ret
  %i = and i32 %k, -2
  %j = or i32 %k, 1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @shifted_right(ptr %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}shifted_right:
; DAG-STOCK: and w8, w1, #0xffff
; DAG-STOCK: ubfx w9, w1, #5, #11
; DAG-STOCK: add w8, w8, #32
; DAG-STOCK: ldr w9, [x0, w9, uxtw #2]
; DAG-STOCK: lsr w8, w8, #5
; DAG-STOCK: ldr w8, [x0, w8, uxtw #2]
; DAG-STOCK: sub w0, w9, w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}shifted_right:
; DAG-PLUGIN: ubfx w8, w1, #5, #11
; DAG-PLUGIN: add x8, x0, w8, uxtw #2
; DAG-PLUGIN: ldp w9, w8, [x8]
; DAG-PLUGIN: sub w0, w9, w8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}shifted_right:
; GI-STOCK: and w8, w1, #0xffff
; GI-STOCK: add w9, w8, #32
; GI-STOCK: lsr w8, w8, #5
; GI-STOCK: lsr w9, w9, #5
; GI-STOCK: ldr w8, [x0, w8, uxtw #2]
; GI-STOCK: ldr w9, [x0, w9, uxtw #2]
; GI-STOCK: sub w0, w8, w9
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}shifted_right:
; GI-PLUGIN: ubfx w8, w1, #5, #11
; GI-PLUGIN: add x9, x0, w8, uxtw #2
; GI-PLUGIN: ldr w8, [x0, w8, uxtw #2]
; GI-PLUGIN: ldr w9, [x9, #4]
; GI-PLUGIN: sub w0, w8, w9
; GI-PLUGIN: ret
  %bit = and i32 %k, 65535
  %next = add i32 %bit, 32
  %i = lshr i32 %bit, 5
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

define i32 @swizzled(ptr %p, i32 %small, i32 %s) {
; DAG-STOCK-LABEL: {{^}}swizzled:
; DAG-STOCK: and w8, w2, #0x1f
; DAG-STOCK: add w9, w1, #64
; DAG-STOCK: eor w10, w1, w8
; DAG-STOCK: eor w8, w9, w8
; DAG-STOCK: ldr w9, [x0, w10, uxtw #2]
; DAG-STOCK: ldr w8, [x0, w8, uxtw #2]
; DAG-STOCK: sub w0, w9, w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}swizzled:
; DAG-PLUGIN: and w8, w2, #0x1f
; DAG-PLUGIN: eor w8, w1, w8
; DAG-PLUGIN: add x8, x0, w8, uxtw #2
; DAG-PLUGIN: ldr w9, [x8]
; DAG-PLUGIN: ldr w8, [x8, #256]
; DAG-PLUGIN: sub w0, w9, w8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}swizzled:
; GI-STOCK: and w8, w2, #0x1f
; GI-STOCK: add w9, w1, #64
; GI-STOCK: eor w10, w1, w8
; GI-STOCK: eor w8, w9, w8
; GI-STOCK: ldr w9, [x0, w10, uxtw #2]
; GI-STOCK: ldr w8, [x0, w8, uxtw #2]
; GI-STOCK: sub w0, w9, w8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}swizzled:
; GI-PLUGIN: and w8, w2, #0x1f
; GI-PLUGIN: eor w8, w1, w8
; GI-PLUGIN: add x9, x0, w8, uxtw #2
; GI-PLUGIN: ldr w8, [x0, w8, uxtw #2]
; GI-PLUGIN: ldr w9, [x9, #256]
; GI-PLUGIN: sub w0, w8, w9
; GI-PLUGIN: ret
  %lane = and i32 %s, 31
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

define i32 @masked_sum(ptr %p, i64 %key) {
; DAG-STOCK-LABEL: {{^}}masked_sum:
; DAG-STOCK: and x8, x1, #0xfffffffffffffff8
; DAG-STOCK: add x9, x1, #40
; DAG-STOCK: ldr w8, [x0, x8]
; DAG-STOCK: and x9, x9, #0xfffffffffffffff8
; DAG-STOCK: str w8, [x0, x9]
; DAG-STOCK: mov w0, w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}masked_sum:
; DAG-PLUGIN: and x8, x1, #0xfffffffffffffff8
; DAG-PLUGIN: add x8, x0, x8
; DAG-PLUGIN: ldr w0, [x8]
; DAG-PLUGIN: str w0, [x8, #40]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}masked_sum:
; GI-STOCK: and x8, x1, #0xfffffffffffffff8
; GI-STOCK: add x9, x1, #40
; GI-STOCK: ldr w8, [x0, x8]
; GI-STOCK: and x9, x9, #0xfffffffffffffff8
; GI-STOCK: str w8, [x0, x9]
; GI-STOCK: mov w0, w8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}masked_sum:
; GI-PLUGIN: and x8, x1, #0xfffffffffffffff8
; GI-PLUGIN: add x8, x0, x8
; GI-PLUGIN: ldr w0, [x8]
; GI-PLUGIN: str w0, [x8, #40]
; GI-PLUGIN: ret
  %i = and i64 %key, -8
  %moved = add i64 %key, 40
  %j = and i64 %moved, -8
  %at.i = getelementptr i8, ptr %p, i64 %i
  %at.j = getelementptr i8, ptr %p, i64 %j
  %x = load i32, ptr %at.i
  store i32 %x, ptr %at.j
  ret i32 %x
}

define i64 @too_far_for_the_field(ptr %p) {
; DAG-STOCK-LABEL: {{^}}too_far_for_the_field:
; DAG-STOCK: mov x8, #-6472
; DAG-STOCK: mov x9, #-6464
; DAG-STOCK: movk x8, #65534, lsl #16
; DAG-STOCK: movk x9, #65534, lsl #16
; DAG-STOCK: ldr x8, [x0, x8]
; DAG-STOCK: ldr x9, [x0, x9]
; DAG-STOCK: add x0, x8, x9
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}too_far_for_the_field:
; DAG-PLUGIN: sub x8, x0, #17, lsl #12
; DAG-PLUGIN: sub x8, x8, #2376
; DAG-PLUGIN: ldp x9, x8, [x8]
; DAG-PLUGIN: add x0, x9, x8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}too_far_for_the_field:
; GI-STOCK: mov x8, #-6472
; GI-STOCK: mov x9, #-6464
; GI-STOCK: movk x8, #65534, lsl #16
; GI-STOCK: movk x9, #65534, lsl #16
; GI-STOCK: ldr x8, [x0, x8]
; GI-STOCK: ldr x9, [x0, x9]
; GI-STOCK: add x0, x8, x9
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}too_far_for_the_field:
; GI-PLUGIN: sub x8, x0, #17, lsl #12
; GI-PLUGIN: sub x8, x8, #2376
; GI-PLUGIN: ldp x9, x8, [x8]
; GI-PLUGIN: add x0, x9, x8
; GI-PLUGIN: ret
  %at.i = getelementptr i64, ptr %p, i64 -9001
  %at.j = getelementptr i64, ptr %p, i64 -9000
  %x = load i64, ptr %at.i
  %y = load i64, ptr %at.j
  %r = add i64 %x, %y
  ret i64 %r
}
