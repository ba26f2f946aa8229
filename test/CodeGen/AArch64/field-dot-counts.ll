; Counts, and numbers read from bytes.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x i32> @big_endian_number(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}big_endian_number:
; DAG-STOCK: uzp1 v2.8h, v0.8h, v1.8h
; DAG-STOCK: ushr v3.4s, v0.4s, #8
; DAG-STOCK: movi v4.2d, #0x0000ff000000ff
; DAG-STOCK: ushr v5.4s, v1.4s, #8
; DAG-STOCK: ushr v0.4s, v0.4s, #16
; DAG-STOCK: bic v2.8h, #255, lsl #8
; DAG-STOCK: and v3.16b, v3.16b, v4.16b
; DAG-STOCK: and v4.16b, v5.16b, v4.16b
; DAG-STOCK: ushr v1.4s, v1.4s, #16
; DAG-STOCK: bic v0.4s, #255, lsl #8
; DAG-STOCK: bic v1.4s, #255, lsl #8
; DAG-STOCK: shll2 v5.4s, v2.8h, #16
; DAG-STOCK: shll v2.4s, v2.4h, #16
; DAG-STOCK: shl v4.4s, v4.4s, #8
; DAG-STOCK: shl v3.4s, v3.4s, #8
; DAG-STOCK: orr v2.16b, v2.16b, v3.16b
; DAG-STOCK: orr v3.16b, v5.16b, v4.16b
; DAG-STOCK: orr v1.16b, v3.16b, v1.16b
; DAG-STOCK: orr v0.16b, v2.16b, v0.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}big_endian_number:
; DAG-PLUGIN: adrp x8, .LCPI0_0
; DAG-PLUGIN: ldr q2, [x8, :lo12:.LCPI0_0]
; DAG-PLUGIN: tbl v0.16b, { v0.16b }, v2.16b
; DAG-PLUGIN: tbl v1.16b, { v1.16b }, v2.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}big_endian_number:
; GI-STOCK: adrp x8, .LCPI0_2
; GI-STOCK: ldr q2, [x8, :lo12:.LCPI0_2]
; GI-STOCK: adrp x8, .LCPI0_1
; GI-STOCK: ldr q3, [x8, :lo12:.LCPI0_1]
; GI-STOCK: adrp x8, .LCPI0_0
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI0_0]
; GI-STOCK: tbl v2.16b, { v0.16b, v1.16b }, v2.16b
; GI-STOCK: tbl v3.16b, { v0.16b, v1.16b }, v3.16b
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v4.16b
; GI-STOCK: ushll v1.8h, v2.8b, #0
; GI-STOCK: ushll v3.8h, v3.8b, #0
; GI-STOCK: ushll v2.4s, v1.4h, #0
; GI-STOCK: ushll2 v1.4s, v1.8h, #0
; GI-STOCK: ushll v0.8h, v0.8b, #0
; GI-STOCK: mov d4, v3.d[1]
; GI-STOCK: ushll v5.4s, v0.4h, #0
; GI-STOCK: ushll2 v6.4s, v0.8h, #0
; GI-STOCK: shl v0.4s, v2.4s, #16
; GI-STOCK: shl v1.4s, v1.4s, #16
; GI-STOCK: ushll v2.4s, v3.4h, #8
; GI-STOCK: ushll v3.4s, v4.4h, #8
; GI-STOCK: orr v2.16b, v2.16b, v5.16b
; GI-STOCK: orr v1.16b, v1.16b, v3.16b
; GI-STOCK: orr v0.16b, v0.16b, v2.16b
; GI-STOCK: orr v1.16b, v1.16b, v6.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}big_endian_number:
; GI-PLUGIN: adrp x8, .LCPI0_0
; GI-PLUGIN: mov v2.16b, v1.16b
; GI-PLUGIN: movi v1.2d, #0000000000000000
; GI-PLUGIN: ldr q5, [x8, :lo12:.LCPI0_0]
; GI-PLUGIN: mov v3.16b, v1.16b
; GI-PLUGIN: tbl v4.16b, { v0.16b, v1.16b }, v5.16b
; GI-PLUGIN: tbl v1.16b, { v2.16b, v3.16b }, v5.16b
; GI-PLUGIN: mov v0.16b, v4.16b
; GI-PLUGIN: ret
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %f2 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %w0 = zext <8 x i8> %f0 to <8 x i32>
  %w1 = zext <8 x i8> %f1 to <8 x i32>
  %w2 = zext <8 x i8> %f2 to <8 x i32>
  %top = shl <8 x i32> %w0, splat (i32 16)
  %middle = shl <8 x i32> %w1, splat (i32 8)
  %upper = or disjoint <8 x i32> %top, %middle
  %r = or disjoint <8 x i32> %upper, %w2
  ret <8 x i32> %r
}
