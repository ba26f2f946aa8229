; A variable lane is read without the stack.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=aarch64 -mcpu=neoverse-v2 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=aarch64 -mcpu=neoverse-v2 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @words(<4 x i32> %v, i64 %k) {
; DAG-STOCK-LABEL: {{^}}words:
; DAG-STOCK: sub sp, sp, #16
; DAG-STOCK: mov x8, sp
; DAG-STOCK: str q0, [sp]
; DAG-STOCK: bfi x8, x0, #2, #2
; DAG-STOCK: ldr w0, [x8]
; DAG-STOCK: add sp, sp, #16
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}words:
; DAG-PLUGIN: and x8, x0, #0x3
; DAG-PLUGIN: whilels p0.s, xzr, x8
; DAG-PLUGIN: lastb w0, p0, z0.s
; DAG-PLUGIN: ret
; GI-LABEL: {{^}}words:
; GI: sub sp, sp, #16
; GI: and x8, x0, #0x3
; GI: mov x9, sp
; GI: str q0, [sp]
; GI: ldr w0, [x9, x8, lsl #2]
; GI: add sp, sp, #16
; GI: ret
  %i = and i64 %k, 3
  %r = extractelement <4 x i32> %v, i64 %i
  ret i32 %r
}

; The mask keeps the index below 2, which the instruction alone would not.
define i32 @narrow_mask(<4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}narrow_mask:
; DAG-STOCK: str q0, [sp, #-16]!
; DAG-STOCK: and w8, w0, #0x1
; DAG-STOCK: mov x9, sp
; DAG-STOCK: orr x8, x9, x8, lsl #2
; DAG-STOCK: ldr w0, [x8]
; DAG-STOCK: add sp, sp, #16
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}narrow_mask:
; DAG-PLUGIN: and w8, w0, #0x1
; DAG-PLUGIN: whilels p0.s, xzr, x8
; DAG-PLUGIN: lastb w0, p0, z0.s
; DAG-PLUGIN: ret
; GI-LABEL: {{^}}narrow_mask:
; GI: sub sp, sp, #16
; GI: and w8, w0, #0x1
; GI: mov x9, sp
; GI: str q0, [sp]
; GI: ldr w0, [x9, w8, uxtw #2]
; GI: add sp, sp, #16
; GI: ret
  %i = and i32 %k, 1
  %r = extractelement <4 x i32> %v, i32 %i
  ret i32 %r
}

define i8 @bytes(<16 x i8> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}bytes:
; DAG-STOCK: str q0, [sp, #-16]!
; DAG-STOCK: and w8, w0, #0xf
; DAG-STOCK: mov x9, sp
; DAG-STOCK: orr x8, x9, x8
; DAG-STOCK: ldrb w0, [x8]
; DAG-STOCK: add sp, sp, #16
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}bytes:
; DAG-PLUGIN: and w8, w0, #0xf
; DAG-PLUGIN: whilels p0.b, xzr, x8
; DAG-PLUGIN: lastb w0, p0, z0.b
; DAG-PLUGIN: ret
; GI-LABEL: {{^}}bytes:
; GI: sub sp, sp, #16
; GI: and w8, w0, #0xf
; GI: mov x9, sp
; GI: str q0, [sp]
; GI: lsl x10, x8, #1
; GI: sub x8, x10, x8
; GI: ldrb w0, [x9, x8]
; GI: add sp, sp, #16
; GI: ret
  %i = and i32 %k, 15
  %r = extractelement <16 x i8> %v, i32 %i
  ret i8 %r
}
