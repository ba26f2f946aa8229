; Members share one comparison, without a branch.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define void @crossed_counters(ptr dereferenceable(8) %out, i32 %hits, i32 %misses, i32 %code) {
; DAG-STOCK-LABEL: {{^}}crossed_counters:
; DAG-STOCK: cmp w3, #0
; DAG-STOCK: csel w8, w1, w2, eq
; DAG-STOCK: csinc w9, w1, w8, ne
; DAG-STOCK: csinc w8, w2, w8, eq
; DAG-STOCK: stp w9, w8, [x0]
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}crossed_counters:
; DAG-PLUGIN: cmp w3, #0
; DAG-PLUGIN: cinc w8, w1, eq
; DAG-PLUGIN: cinc w9, w2, ne
; DAG-PLUGIN: stp w8, w9, [x0]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}crossed_counters:
; GI-STOCK: cmp w3, #0
; GI-STOCK: csel w8, w1, w2, eq
; GI-STOCK: csinc w9, w1, w8, ne
; GI-STOCK: csinc w8, w2, w8, eq
; GI-STOCK: stp w9, w8, [x0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}crossed_counters:
; GI-PLUGIN: cmp w3, #0
; GI-PLUGIN: cinc w8, w1, eq
; GI-PLUGIN: cinc w9, w2, ne
; GI-PLUGIN: stp w8, w9, [x0]
; GI-PLUGIN: ret
  %hit = icmp eq i32 %code, 0
  %chosen = select i1 %hit, i32 %hits, i32 %misses
  %next = add i32 %chosen, 1
  %new.hits = select i1 %hit, i32 %next, i32 %hits
  %new.misses = select i1 %hit, i32 %misses, i32 %next
  %second = getelementptr i32, ptr %out, i64 1
  store i32 %new.hits, ptr %out
  store i32 %new.misses, ptr %second
  ret void
}

define i32 @conditional_subtraction(i32 %position, i32 %size) {
; DAG-STOCK-LABEL: {{^}}conditional_subtraction:
; DAG-STOCK: cmp w0, w1
; DAG-STOCK: csetm w8, hs
; DAG-STOCK: and w8, w8, w1
; DAG-STOCK: sub w0, w0, w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}conditional_subtraction:
; DAG-PLUGIN: subs w8, w0, w1
; DAG-PLUGIN: csel w0, w8, w0, hs
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}conditional_subtraction:
; GI-STOCK: cmp w0, w1
; GI-STOCK: cset w8, hs
; GI-STOCK: sbfx w8, w8, #0, #1
; GI-STOCK: and w8, w8, w1
; GI-STOCK: sub w0, w0, w8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}conditional_subtraction:
; GI-PLUGIN: sub w8, w0, w1
; GI-PLUGIN: cmp w0, w1
; GI-PLUGIN: csel w0, w8, w0, hs
; GI-PLUGIN: ret
  %past = icmp uge i32 %position, %size
  %mask = sext i1 %past to i32
  %excess = and i32 %mask, %size
  %r = sub i32 %position, %excess
  ret i32 %r
}
