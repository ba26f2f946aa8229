; Bitwise trees become bsl, vpternlog or v_bfi.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x i16> @nested_constant_masks(<8 x i16> %top, <8 x i16> %middle, <8 x i16> %low) {
; DAG-STOCK-LABEL: {{^}}nested_constant_masks:
; DAG-STOCK: movi v3.8h, #248, lsl #8
; DAG-STOCK: mov w8, #2016
; DAG-STOCK: and v0.16b, v0.16b, v3.16b
; DAG-STOCK: dup v3.8h, w8
; DAG-STOCK: and v1.16b, v1.16b, v3.16b
; DAG-STOCK: movi v3.8h, #31
; DAG-STOCK: and v2.16b, v2.16b, v3.16b
; DAG-STOCK: orr v0.16b, v0.16b, v2.16b
; DAG-STOCK: orr v0.16b, v1.16b, v0.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}nested_constant_masks:
; DAG-PLUGIN: movi v3.8h, #248, lsl #8
; DAG-PLUGIN: bif v0.16b, v1.16b, v3.16b
; DAG-PLUGIN: movi v1.8h, #31
; DAG-PLUGIN: bit v0.16b, v2.16b, v1.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}nested_constant_masks:
; GI-STOCK: adrp x8, .LCPI0_0
; GI-STOCK: movi v3.8h, #248, lsl #8
; GI-STOCK: movi v5.8h, #31
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI0_0]
; GI-STOCK: and v0.16b, v0.16b, v3.16b
; GI-STOCK: and v2.16b, v2.16b, v5.16b
; GI-STOCK: orr v0.16b, v0.16b, v2.16b
; GI-STOCK: and v1.16b, v1.16b, v4.16b
; GI-STOCK: orr v0.16b, v1.16b, v0.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}nested_constant_masks:
; GI-PLUGIN: movi v4.8h, #248, lsl #8
; GI-PLUGIN: movi v3.8h, #31
; GI-PLUGIN: bif v0.16b, v1.16b, v4.16b
; GI-PLUGIN: bit v0.16b, v2.16b, v3.16b
; GI-PLUGIN: ret
  %t = and <8 x i16> %top, splat (i16 -2048)
  %m = and <8 x i16> %middle, splat (i16 2016)
  %l = and <8 x i16> %low, splat (i16 31)
  %upper = or disjoint <8 x i16> %m, %t
  %r = or disjoint <8 x i16> %upper, %l
  ret <8 x i16> %r
}

define <4 x i32> @masks_leave_bits_out(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d) {
; DAG-STOCK-LABEL: {{^}}masks_leave_bits_out:
; DAG-STOCK: movi v4.4s, #7
; DAG-STOCK: and v0.16b, v0.16b, v4.16b
; DAG-STOCK: movi v4.4s, #56
; DAG-STOCK: and v1.16b, v1.16b, v4.16b
; DAG-STOCK: movi v4.4s, #192
; DAG-STOCK: and v2.16b, v2.16b, v4.16b
; DAG-STOCK: movi v4.4s, #15, lsl #8
; DAG-STOCK: orr v0.16b, v0.16b, v1.16b
; DAG-STOCK: and v3.16b, v3.16b, v4.16b
; DAG-STOCK: orr v1.16b, v2.16b, v3.16b
; DAG-STOCK: orr v0.16b, v0.16b, v1.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}masks_leave_bits_out:
; DAG-PLUGIN: movi v4.4s, #56
; DAG-PLUGIN: movi v5.4s, #192
; DAG-PLUGIN: movi v6.4s, #15, lsl #8
; DAG-PLUGIN: bit v0.16b, v1.16b, v4.16b
; DAG-PLUGIN: movi v1.4s, #15, msl #8
; DAG-PLUGIN: bit v0.16b, v2.16b, v5.16b
; DAG-PLUGIN: bit v0.16b, v3.16b, v6.16b
; DAG-PLUGIN: and v0.16b, v0.16b, v1.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}masks_leave_bits_out:
; GI-STOCK: movi v4.4s, #7
; GI-STOCK: movi v5.4s, #56
; GI-STOCK: movi v6.4s, #192
; GI-STOCK: movi v7.4s, #15, lsl #8
; GI-STOCK: and v0.16b, v0.16b, v4.16b
; GI-STOCK: and v1.16b, v1.16b, v5.16b
; GI-STOCK: and v2.16b, v2.16b, v6.16b
; GI-STOCK: and v3.16b, v3.16b, v7.16b
; GI-STOCK: orr v0.16b, v0.16b, v1.16b
; GI-STOCK: orr v1.16b, v2.16b, v3.16b
; GI-STOCK: orr v0.16b, v0.16b, v1.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}masks_leave_bits_out:
; GI-PLUGIN: movi v6.4s, #56
; GI-PLUGIN: movi v5.4s, #192
; GI-PLUGIN: movi v4.4s, #15, lsl #8
; GI-PLUGIN: bit v0.16b, v1.16b, v6.16b
; GI-PLUGIN: movi v1.4s, #15, msl #8
; GI-PLUGIN: bit v0.16b, v2.16b, v5.16b
; GI-PLUGIN: bit v0.16b, v3.16b, v4.16b
; GI-PLUGIN: and v0.16b, v0.16b, v1.16b
; GI-PLUGIN: ret
  %w = and <4 x i32> %a, splat (i32 7)
  %x = and <4 x i32> %b, splat (i32 56)
  %y = and <4 x i32> %c, splat (i32 192)
  %z = and <4 x i32> %d, splat (i32 3840)
  %wx = or <4 x i32> %w, %x
  %yz = or <4 x i32> %y, %z
  %r = or <4 x i32> %wx, %yz
  ret <4 x i32> %r
}
