; Guards, assumptions and accesses in other blocks.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @below_a_bound(ptr %p, i32 %i, i32 %bound) {
; DAG-STOCK-LABEL: {{^}}below_a_bound:
; DAG-STOCK: cmp w1, w2
; DAG-STOCK: b.hs .LBB0_2
; DAG-STOCK: add w8, w1, #1
; DAG-STOCK: ldr w9, [x0, w1, uxtw #2]
; DAG-STOCK: ldr w8, [x0, w8, uxtw #2]
; DAG-STOCK: sub w0, w9, w8
; DAG-STOCK: ret
; DAG-STOCK: .LBB0_2:
; DAG-STOCK: mov w0, wzr
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}below_a_bound:
; DAG-PLUGIN: cmp w1, w2
; DAG-PLUGIN: b.hs .LBB0_2
; DAG-PLUGIN: add x8, x0, w1, uxtw #2
; DAG-PLUGIN: ldp w9, w8, [x8]
; DAG-PLUGIN: sub w0, w9, w8
; DAG-PLUGIN: ret
; DAG-PLUGIN: .LBB0_2:
; DAG-PLUGIN: mov w0, wzr
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}below_a_bound:
; GI-STOCK: mov w8, wzr
; GI-STOCK: cmp w1, w2
; GI-STOCK: b.hs .LBB0_2
; GI-STOCK: add w8, w1, #1
; GI-STOCK: ldr w9, [x0, w1, uxtw #2]
; GI-STOCK: ldr w8, [x0, w8, uxtw #2]
; GI-STOCK: sub w8, w9, w8
; GI-STOCK: .LBB0_2:
; GI-STOCK: mov w0, w8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}below_a_bound:
; GI-PLUGIN: mov w8, wzr
; GI-PLUGIN: cmp w1, w2
; GI-PLUGIN: b.hs .LBB0_2
; GI-PLUGIN: add x8, x0, w1, uxtw #2
; GI-PLUGIN: ldr w9, [x0, w1, uxtw #2]
; GI-PLUGIN: ldr w8, [x8, #4]
; GI-PLUGIN: sub w8, w9, w8
; GI-PLUGIN: .LBB0_2:
; GI-PLUGIN: mov w0, w8
; GI-PLUGIN: ret
  %holds = icmp ult i32 %i, %bound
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

define i32 @above_zero(ptr %p, i32 %i) {
; DAG-STOCK-LABEL: {{^}}above_zero:
; DAG-STOCK: cbz w1, .LBB1_2
; DAG-STOCK: sub w8, w1, #1
; DAG-STOCK: ldr w9, [x0, w1, uxtw #2]
; DAG-STOCK: ldr w8, [x0, w8, uxtw #2]
; DAG-STOCK: sub w0, w9, w8
; DAG-STOCK: ret
; DAG-STOCK: .LBB1_2:
; DAG-STOCK: mov w0, wzr
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}above_zero:
; DAG-PLUGIN: cbz w1, .LBB1_2
; DAG-PLUGIN: add x8, x0, w1, uxtw #2
; DAG-PLUGIN: ldp w8, w9, [x8, #-4]
; DAG-PLUGIN: sub w0, w9, w8
; DAG-PLUGIN: ret
; DAG-PLUGIN: .LBB1_2:
; DAG-PLUGIN: mov w0, wzr
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}above_zero:
; GI-STOCK: cbz w1, .LBB1_2
; GI-STOCK: sub w8, w1, #1
; GI-STOCK: ldr w9, [x0, w1, uxtw #2]
; GI-STOCK: ldr w8, [x0, w8, uxtw #2]
; GI-STOCK: sub w0, w9, w8
; GI-STOCK: ret
; GI-STOCK: .LBB1_2:
; GI-STOCK: mov w0, wzr
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}above_zero:
; GI-PLUGIN: cbz w1, .LBB1_2
; GI-PLUGIN: add x8, x0, w1, uxtw #2
; GI-PLUGIN: ldr w9, [x0, w1, uxtw #2]
; GI-PLUGIN: ldur w8, [x8, #-4]
; GI-PLUGIN: sub w0, w9, w8
; GI-PLUGIN: ret
; GI-PLUGIN: .LBB1_2:
; GI-PLUGIN: mov w0, wzr
; GI-PLUGIN: ret
  %holds = icmp ne i32 %i, 0
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
  %j = add i32 %i, -1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @assumed(ptr %p, i32 %small) {
; DAG-STOCK-LABEL: {{^}}assumed:
; DAG-STOCK: add w8, w1, #1
; DAG-STOCK: ldr w9, [x0, w1, uxtw #2]
; DAG-STOCK: ldr w8, [x0, w8, uxtw #2]
; DAG-STOCK: sub w0, w9, w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}assumed:
; DAG-PLUGIN: add x8, x0, w1, uxtw #2
; DAG-PLUGIN: ldp w9, w8, [x8]
; DAG-PLUGIN: sub w0, w9, w8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}assumed:
; GI-STOCK: add w8, w1, #1
; GI-STOCK: ldr w9, [x0, w1, uxtw #2]
; GI-STOCK: ldr w8, [x0, w8, uxtw #2]
; GI-STOCK: sub w0, w9, w8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}assumed:
; GI-PLUGIN: add x8, x0, w1, uxtw #2
; GI-PLUGIN: ldr w9, [x0, w1, uxtw #2]
; GI-PLUGIN: ldr w8, [x8, #4]
; GI-PLUGIN: sub w0, w9, w8
; GI-PLUGIN: ret
  %holds = icmp ult i32 %small, 100000000
  call void @llvm.assume(i1 %holds)
  %j = add i32 %small, 1
  %wide.i = zext i32 %small to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}
