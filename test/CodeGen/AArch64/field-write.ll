; Values go straight into the fields of their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x i16> @truncated_pairs(<4 x i32> %a, <4 x i32> %b) {
; DAG-STOCK-LABEL: {{^}}truncated_pairs:
; DAG-STOCK: xtn v0.4h, v0.4s
; DAG-STOCK: xtn v1.4h, v1.4s
; DAG-STOCK: zip1 v0.8h, v0.8h, v1.8h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}truncated_pairs:
; DAG-PLUGIN: trn1 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}truncated_pairs:
; GI-STOCK: xtn v0.4h, v0.4s
; GI-STOCK: xtn v1.4h, v1.4s
; GI-STOCK: zip1 v0.8h, v0.8h, v1.8h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}truncated_pairs:
; GI-PLUGIN: trn1 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: ret
  %x = trunc <4 x i32> %a to <4 x i16>
  %y = trunc <4 x i32> %b to <4 x i16>
  %r = shufflevector <4 x i16> %x, <4 x i16> %y, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x i16> %r
}

define <16 x i8> @pixels_with_constant_alpha(<4 x i32> %red, <4 x i32> %green, <4 x i32> %blue) {
; DAG-STOCK-LABEL: {{^}}pixels_with_constant_alpha:
; DAG-STOCK: xtn v3.4h, v0.4s
; DAG-STOCK: movi v0.2d, #0xffffffffffffffff
; DAG-STOCK: xtn v1.4h, v1.4s
; DAG-STOCK: xtn v2.4h, v2.4s
; DAG-STOCK: umov w8, v3.h[0]
; DAG-STOCK: mov v0.b[0], w8
; DAG-STOCK: umov w8, v1.h[0]
; DAG-STOCK: mov v0.b[1], w8
; DAG-STOCK: umov w8, v2.h[0]
; DAG-STOCK: mov v0.b[2], w8
; DAG-STOCK: umov w8, v3.h[1]
; DAG-STOCK: mov v0.b[4], w8
; DAG-STOCK: umov w8, v1.h[1]
; DAG-STOCK: mov v0.b[5], w8
; DAG-STOCK: umov w8, v2.h[1]
; DAG-STOCK: mov v0.b[6], w8
; DAG-STOCK: umov w8, v3.h[2]
; DAG-STOCK: mov v0.b[8], w8
; DAG-STOCK: umov w8, v1.h[2]
; DAG-STOCK: mov v0.b[9], w8
; DAG-STOCK: umov w8, v2.h[2]
; DAG-STOCK: mov v0.b[10], w8
; DAG-STOCK: umov w8, v3.h[3]
; DAG-STOCK: mov v0.b[12], w8
; DAG-STOCK: umov w8, v1.h[3]
; DAG-STOCK: mov v0.b[13], w8
; DAG-STOCK: umov w8, v2.h[3]
; DAG-STOCK: mov v0.b[14], w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}pixels_with_constant_alpha:
; DAG-PLUGIN: movi v3.2d, #0xffffffffffffffff
; DAG-PLUGIN: trn1 v0.16b, v0.16b, v1.16b
; DAG-PLUGIN: trn1 v2.16b, v2.16b, v3.16b
; DAG-PLUGIN: trn1 v0.8h, v0.8h, v2.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}pixels_with_constant_alpha:
; GI-STOCK: mov w8, #255
; GI-STOCK: xtn v0.4h, v0.4s
; GI-STOCK: fmov s3, w8
; GI-STOCK: uzp1 v4.8b, v0.8b, v0.8b
; GI-STOCK: xtn v0.4h, v1.4s
; GI-STOCK: xtn v1.4h, v2.4s
; GI-STOCK: mov v3.b[1], w8
; GI-STOCK: uzp1 v0.8b, v0.8b, v0.8b
; GI-STOCK: uzp1 v5.8b, v1.8b, v0.8b
; GI-STOCK: mov v3.b[2], w8
; GI-STOCK: mov v3.b[3], w8
; GI-STOCK: fmov w8, s0
; GI-STOCK: mov v4.s[1], w8
; GI-STOCK: adrp x8, .LCPI1_0
; GI-STOCK: ldr q0, [x8, :lo12:.LCPI1_0]
; GI-STOCK: mov v5.s[1], v3.s[0]
; GI-STOCK: tbl v0.16b, { v4.16b, v5.16b }, v0.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}pixels_with_constant_alpha:
; GI-PLUGIN: trn1 v0.16b, v0.16b, v1.16b
; GI-PLUGIN: movi v1.2d, #0x0000ff000000ff
; GI-PLUGIN: trn1 v1.16b, v2.16b, v1.16b
; GI-PLUGIN: trn1 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: ret
  %r = trunc <4 x i32> %red to <4 x i8>
  %g = trunc <4 x i32> %green to <4 x i8>
  %b = trunc <4 x i32> %blue to <4 x i8>
  %rg = shufflevector <4 x i8> %r, <4 x i8> %g, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %ba = shufflevector <4 x i8> %b, <4 x i8> splat (i8 -1), <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %pixels = shufflevector <8 x i8> %rg, <8 x i8> %ba, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  ret <16 x i8> %pixels
}

define <8 x i16> @zero_and_passed_through(<8 x i16> %v) {
; DAG-STOCK-LABEL: {{^}}zero_and_passed_through:
; DAG-STOCK: adrp x8, .LCPI2_0
; DAG-STOCK: ldr q1, [x8, :lo12:.LCPI2_0]
; DAG-STOCK: tbl v0.16b, { v0.16b }, v1.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}zero_and_passed_through:
; DAG-PLUGIN: shl v0.4s, v0.4s, #16
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}zero_and_passed_through:
; GI-STOCK: adrp x8, .LCPI2_0
; GI-STOCK: movi v1.2d, #0000000000000000
; GI-STOCK: ldr q2, [x8, :lo12:.LCPI2_0]
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v2.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}zero_and_passed_through:
; GI-PLUGIN: shl v0.4s, v0.4s, #16
; GI-PLUGIN: ret
  %r = shufflevector <8 x i16> %v, <8 x i16> zeroinitializer, <8 x i32> <i32 8, i32 0, i32 8, i32 2, i32 8, i32 4, i32 8, i32 6>
  ret <8 x i16> %r
}

; X86, AArch64: with nothing to truncate, an unpack is best.
define <16 x i8> @unpaid_plain_interleave(<8 x i8> %a, <8 x i8> %b) {
; ALL-LABEL: {{^}}unpaid_plain_interleave:
; ALL: zip1 v0.16b, v0.16b, v1.16b
; ALL: ret
  %r = shufflevector <8 x i8> %a, <8 x i8> %b, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <16 x i8> %r
}
