; Lanes on their way to another vector stay in vector registers.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <4 x i32> @splat_of_lane_arithmetic(<4 x i32> %v) {
; DAG-STOCK-LABEL: {{^}}splat_of_lane_arithmetic:
; DAG-STOCK: mov w8, v0.s[1]
; DAG-STOCK: mov w9, #31
; DAG-STOCK: sub w8, w9, w8
; DAG-STOCK: dup v0.4s, w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}splat_of_lane_arithmetic:
; DAG-PLUGIN: movi v1.4s, #31
; DAG-PLUGIN: sub v0.4s, v1.4s, v0.4s
; DAG-PLUGIN: dup v0.4s, v0.s[1]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}splat_of_lane_arithmetic:
; GI-STOCK: mov w9, v0.s[1]
; GI-STOCK: mov w8, #31
; GI-STOCK: sub w8, w8, w9
; GI-STOCK: dup v0.4s, w8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}splat_of_lane_arithmetic:
; GI-PLUGIN: movi v1.4s, #31
; GI-PLUGIN: sub v0.4s, v1.4s, v0.4s
; GI-PLUGIN: dup v0.4s, v0.s[1]
; GI-PLUGIN: ret
  %x = extractelement <4 x i32> %v, i64 1
  %rest = sub i32 31, %x
  %first = insertelement <4 x i32> poison, i32 %rest, i64 0
  %r = shufflevector <4 x i32> %first, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %r
}

define <4 x i32> @update_variable_lane(<4 x i32> %a, <4 x i32> %b, i32 %k) {
; DAG-STOCK-LABEL: {{^}}update_variable_lane:
; DAG-STOCK: sub sp, sp, #32
; DAG-STOCK: and w8, w0, #0x3
; DAG-STOCK: add x9, sp, #16
; DAG-STOCK: mov x11, sp
; DAG-STOCK: bfi x9, x8, #2, #2
; DAG-STOCK: orr x8, x11, x8, lsl #2
; DAG-STOCK: str q0, [sp, #16]
; DAG-STOCK: ldr w10, [x9]
; DAG-STOCK: str q1, [sp]
; DAG-STOCK: ldr w8, [x8]
; DAG-STOCK: add w8, w10, w8
; DAG-STOCK: str w8, [x9]
; DAG-STOCK: ldr q0, [sp, #16]
; DAG-STOCK: add sp, sp, #32
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}update_variable_lane:
; DAG-PLUGIN: adrp x9, .LCPI1_0
; DAG-PLUGIN: and w8, w0, #0x3
; DAG-PLUGIN: add v1.4s, v0.4s, v1.4s
; DAG-PLUGIN: ldr q2, [x9, :lo12:.LCPI1_0]
; DAG-PLUGIN: dup v3.4s, w8
; DAG-PLUGIN: cmeq v2.4s, v3.4s, v2.4s
; DAG-PLUGIN: bit v0.16b, v1.16b, v2.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}update_variable_lane:
; GI-STOCK: sub sp, sp, #48
; GI-STOCK: and w8, w0, #0x3
; GI-STOCK: mov w10, #4
; GI-STOCK: add x9, sp, #16
; GI-STOCK: umull x10, w8, w10
; GI-STOCK: add x11, sp, #32
; GI-STOCK: and x8, x8, #0x3
; GI-STOCK: str q0, [sp, #16]
; GI-STOCK: ldr w9, [x9, x10]
; GI-STOCK: str q1, [sp, #32]
; GI-STOCK: ldr w10, [x11, x10]
; GI-STOCK: add w9, w9, w10
; GI-STOCK: mov x10, sp
; GI-STOCK: str q0, [sp]
; GI-STOCK: str w9, [x10, x8, lsl #2]
; GI-STOCK: ldr q0, [sp], #48
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}update_variable_lane:
; GI-PLUGIN: and w8, w0, #0x3
; GI-PLUGIN: add v1.4s, v0.4s, v1.4s
; GI-PLUGIN: dup v2.4s, w8
; GI-PLUGIN: adrp x8, .LCPI1_0
; GI-PLUGIN: ldr q3, [x8, :lo12:.LCPI1_0]
; GI-PLUGIN: cmeq v2.4s, v2.4s, v3.4s
; GI-PLUGIN: bit v0.16b, v1.16b, v2.16b
; GI-PLUGIN: ret
  %i = and i32 %k, 3
  %x = extractelement <4 x i32> %a, i32 %i
  %y = extractelement <4 x i32> %b, i32 %i
  %sum = add i32 %x, %y
  %r = insertelement <4 x i32> %a, i32 %sum, i32 %i
  ret <4 x i32> %r
}

define <2 x i64> @rebuilt_lane_by_lane(<2 x i64> %a, <2 x i64> %b) {
; DAG-STOCK-LABEL: {{^}}rebuilt_lane_by_lane:
; DAG-STOCK: fmov x9, d0
; DAG-STOCK: fmov x11, d1
; DAG-STOCK: sub x9, x9, x11
; DAG-STOCK: mov x8, v0.d[1]
; DAG-STOCK: fmov d0, x9
; DAG-STOCK: mov x10, v1.d[1]
; DAG-STOCK: sub x8, x8, x10
; DAG-STOCK: mov v0.d[1], x8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}rebuilt_lane_by_lane:
; DAG-PLUGIN: sub v0.2d, v0.2d, v1.2d
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}rebuilt_lane_by_lane:
; GI-STOCK: fmov x9, d0
; GI-STOCK: fmov x11, d1
; GI-STOCK: sub x9, x9, x11
; GI-STOCK: mov x8, v0.d[1]
; GI-STOCK: fmov d0, x9
; GI-STOCK: mov x10, v1.d[1]
; GI-STOCK: sub x8, x8, x10
; GI-STOCK: mov v0.d[1], x8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}rebuilt_lane_by_lane:
; GI-PLUGIN: sub v0.2d, v0.2d, v1.2d
; GI-PLUGIN: ret
  %a0 = extractelement <2 x i64> %a, i64 0
  %b0 = extractelement <2 x i64> %b, i64 0
  %a1 = extractelement <2 x i64> %a, i64 1
  %b1 = extractelement <2 x i64> %b, i64 1
  %d0 = sub i64 %a0, %b0
  %d1 = sub i64 %a1, %b1
  %first = insertelement <2 x i64> poison, i64 %d0, i64 0
  %r = insertelement <2 x i64> %first, i64 %d1, i64 1
  ret <2 x i64> %r
}

define <2 x i16> @rebuilt_halves(<2 x i16> %a, <2 x i16> %b) {
; DAG-STOCK-LABEL: {{^}}rebuilt_halves:
; DAG-STOCK: fmov w9, s0
; DAG-STOCK: fmov w11, s1
; DAG-STOCK: sub w9, w9, w11
; DAG-STOCK: mov w8, v0.s[1]
; DAG-STOCK: fmov s0, w9
; DAG-STOCK: mov w10, v1.s[1]
; DAG-STOCK: sub w8, w8, w10
; DAG-STOCK: mov v0.s[1], w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}rebuilt_halves:
; DAG-PLUGIN: sub v0.2s, v0.2s, v1.2s
; DAG-PLUGIN: ret
; GI-LABEL: {{^}}rebuilt_halves:
; GI: uzp1 v0.4h, v0.4h, v0.4h
; GI: uzp1 v1.4h, v1.4h, v0.4h
; GI: umov w8, v0.h[0]
; GI: fmov w9, s1
; GI: mov h2, v1.h[1]
; GI: sub w8, w8, w9, uxth
; GI: umov w9, v0.h[1]
; GI: fmov w10, s2
; GI: fmov s0, w8
; GI: sub w9, w9, w10, uxth
; GI: mov v0.s[1], w9
; GI: ret
  %a0 = extractelement <2 x i16> %a, i64 0
  %b0 = extractelement <2 x i16> %b, i64 0
  %a1 = extractelement <2 x i16> %a, i64 1
  %b1 = extractelement <2 x i16> %b, i64 1
  %d0 = sub i16 %a0, %b0
  %d1 = sub i16 %a1, %b1
  %first = insertelement <2 x i16> poison, i16 %d0, i64 0
  %r = insertelement <2 x i16> %first, i16 %d1, i64 1
  ret <2 x i16> %r
}
