; Like channels are computed together, in every second field.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define void @premultiply(ptr dereferenceable(16) %p) {
; DAG-STOCK-LABEL: {{^}}premultiply:
; DAG-STOCK: ldr q3, [x0]
; DAG-STOCK: adrp x8, .LCPI0_0
; DAG-STOCK: mov b4, v3.b[0]
; DAG-STOCK: mov b7, v3.b[3]
; DAG-STOCK: mov b5, v3.b[1]
; DAG-STOCK: mov b6, v3.b[2]
; DAG-STOCK: mov v4.b[2], v3.b[4]
; DAG-STOCK: mov v7.b[2], v3.b[7]
; DAG-STOCK: mov v5.b[2], v3.b[5]
; DAG-STOCK: mov v6.b[2], v3.b[6]
; DAG-STOCK: mov v4.b[4], v3.b[8]
; DAG-STOCK: mov v7.b[4], v3.b[11]
; DAG-STOCK: mov v5.b[4], v3.b[9]
; DAG-STOCK: mov v6.b[4], v3.b[10]
; DAG-STOCK: mov v4.b[6], v3.b[12]
; DAG-STOCK: mov v7.b[6], v3.b[15]
; DAG-STOCK: mov v5.b[6], v3.b[13]
; DAG-STOCK: mov v6.b[6], v3.b[14]
; DAG-STOCK: bic v4.4h, #255, lsl #8
; DAG-STOCK: bic v7.4h, #255, lsl #8
; DAG-STOCK: bic v5.4h, #255, lsl #8
; DAG-STOCK: bic v6.4h, #255, lsl #8
; DAG-STOCK: mul v4.4h, v4.4h, v7.4h
; DAG-STOCK: ushr v0.4h, v4.4h, #8
; DAG-STOCK: mul v4.4h, v5.4h, v7.4h
; DAG-STOCK: ushr v1.4h, v4.4h, #8
; DAG-STOCK: mul v4.4h, v6.4h, v7.4h
; DAG-STOCK: ushr v2.4h, v4.4h, #8
; DAG-STOCK: ldr q4, [x8, :lo12:.LCPI0_0]
; DAG-STOCK: tbl v0.16b, { v0.16b, v1.16b, v2.16b, v3.16b }, v4.16b
; DAG-STOCK: str q0, [x0]
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}premultiply:
; DAG-PLUGIN: ldr q0, [x0]
; DAG-PLUGIN: movi v3.2d, #0xff000000ff000000
; DAG-PLUGIN: ushr v1.8h, v0.8h, #8
; DAG-PLUGIN: and v3.16b, v0.16b, v3.16b
; DAG-PLUGIN: bic v0.8h, #255, lsl #8
; DAG-PLUGIN: trn2 v2.8h, v1.8h, v1.8h
; DAG-PLUGIN: mul v1.8h, v1.8h, v2.8h
; DAG-PLUGIN: mul v0.8h, v0.8h, v2.8h
; DAG-PLUGIN: ushr v1.8h, v1.8h, #8
; DAG-PLUGIN: ushr v0.8h, v0.8h, #8
; DAG-PLUGIN: trn1 v0.16b, v0.16b, v1.16b
; DAG-PLUGIN: bic v0.4s, #255, lsl #24
; DAG-PLUGIN: orr v0.16b, v0.16b, v3.16b
; DAG-PLUGIN: str q0, [x0]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}premultiply:
; GI-STOCK: adrp x8, .LCPI0_4
; GI-STOCK: ldr q0, [x0]
; GI-STOCK: ldr q2, [x8, :lo12:.LCPI0_4]
; GI-STOCK: adrp x8, .LCPI0_3
; GI-STOCK: tbl v2.16b, { v0.16b, v1.16b }, v2.16b
; GI-STOCK: mov v3.b[0], v2.b[0]
; GI-STOCK: mov v3.b[1], v2.b[1]
; GI-STOCK: mov v3.b[2], v2.b[2]
; GI-STOCK: mov v3.b[3], v2.b[3]
; GI-STOCK: ushll v2.8h, v3.8b, #0
; GI-STOCK: ldr q3, [x8, :lo12:.LCPI0_3]
; GI-STOCK: adrp x8, .LCPI0_2
; GI-STOCK: tbl v3.16b, { v0.16b, v1.16b }, v3.16b
; GI-STOCK: mov v4.b[0], v3.b[0]
; GI-STOCK: mov v4.b[1], v3.b[1]
; GI-STOCK: mov v4.b[2], v3.b[2]
; GI-STOCK: mov v4.b[3], v3.b[3]
; GI-STOCK: ushll v3.8h, v4.8b, #0
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI0_2]
; GI-STOCK: adrp x8, .LCPI0_1
; GI-STOCK: tbl v4.16b, { v0.16b, v1.16b }, v4.16b
; GI-STOCK: mov v5.b[0], v4.b[0]
; GI-STOCK: mov v5.b[1], v4.b[1]
; GI-STOCK: mov v5.b[2], v4.b[2]
; GI-STOCK: mov v5.b[3], v4.b[3]
; GI-STOCK: ushll v4.8h, v5.8b, #0
; GI-STOCK: ldr q5, [x8, :lo12:.LCPI0_1]
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v5.16b
; GI-STOCK: mov v1.b[0], v0.b[0]
; GI-STOCK: mov v1.b[1], v0.b[1]
; GI-STOCK: mov v1.b[2], v0.b[2]
; GI-STOCK: mov v1.b[3], v0.b[3]
; GI-STOCK: ushll v1.8h, v1.8b, #0
; GI-STOCK: mul v2.4h, v2.4h, v1.4h
; GI-STOCK: ushr v2.4h, v2.4h, #8
; GI-STOCK: uzp1 v5.8b, v2.8b, v0.8b
; GI-STOCK: mul v2.4h, v3.4h, v1.4h
; GI-STOCK: mul v1.4h, v4.4h, v1.4h
; GI-STOCK: ushr v2.4h, v2.4h, #8
; GI-STOCK: ushr v1.4h, v1.4h, #8
; GI-STOCK: uzp1 v2.8b, v2.8b, v0.8b
; GI-STOCK: uzp1 v6.8b, v1.8b, v0.8b
; GI-STOCK: fmov w8, s2
; GI-STOCK: mov v5.s[1], w8
; GI-STOCK: adrp x8, .LCPI0_0
; GI-STOCK: mov v6.s[1], v0.s[0]
; GI-STOCK: ldr q1, [x8, :lo12:.LCPI0_0]
; GI-STOCK: tbl v0.16b, { v5.16b, v6.16b }, v1.16b
; GI-STOCK: str q0, [x0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}premultiply:
; GI-PLUGIN: ldr q0, [x0]
; GI-PLUGIN: adrp x8, .LCPI0_0
; GI-PLUGIN: ldr q4, [x8, :lo12:.LCPI0_0]
; GI-PLUGIN: movi v1.2d, #0xff00ff00ff00ff
; GI-PLUGIN: ushr v2.8h, v0.8h, #8
; GI-PLUGIN: and v1.16b, v0.16b, v1.16b
; GI-PLUGIN: tbl v4.16b, { v2.16b, v3.16b }, v4.16b
; GI-PLUGIN: mul v1.8h, v1.8h, v4.8h
; GI-PLUGIN: ushr v1.8h, v1.8h, #8
; GI-PLUGIN: mul v2.8h, v2.8h, v4.8h
; GI-PLUGIN: ushr v2.8h, v2.8h, #8
; GI-PLUGIN: trn1 v1.16b, v1.16b, v2.16b
; GI-PLUGIN: movi v2.2d, #0xffffff00ffffff
; GI-PLUGIN: bit v0.16b, v1.16b, v2.16b
; GI-PLUGIN: str q0, [x0]
; GI-PLUGIN: ret
  %v = load <16 x i8>, ptr %p, align 1
  %kept = freeze <16 x i8> %v
  %red = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %red.wide = zext <4 x i8> %red to <4 x i16>
  %green = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %green.wide = zext <4 x i8> %green to <4 x i16>
  %blue = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %blue.wide = zext <4 x i8> %blue to <4 x i16>
  %alpha = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %alpha.wide = zext <4 x i8> %alpha to <4 x i16>
  %red.scaled = mul <4 x i16> %red.wide, %alpha.wide
  %red.high = lshr <4 x i16> %red.scaled, splat (i16 8)
  %red.new = trunc <4 x i16> %red.high to <4 x i8>
  %green.scaled = mul <4 x i16> %green.wide, %alpha.wide
  %green.high = lshr <4 x i16> %green.scaled, splat (i16 8)
  %green.new = trunc <4 x i16> %green.high to <4 x i8>
  %blue.scaled = mul <4 x i16> %blue.wide, %alpha.wide
  %blue.high = lshr <4 x i16> %blue.scaled, splat (i16 8)
  %blue.new = trunc <4 x i16> %blue.high to <4 x i8>
  %rg = shufflevector <4 x i8> %red.new, <4 x i8> %green.new, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %ba = shufflevector <4 x i8> %blue.new, <4 x i8> %alpha, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i8> %rg, <8 x i8> %ba, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  store <16 x i8> %r, ptr %p, align 1
  ret void
}

define void @two_pixels(ptr dereferenceable(8) %p) {
; DAG-STOCK-LABEL: {{^}}two_pixels:
; DAG-STOCK: ldr d3, [x0]
; DAG-STOCK: movi d5, #0x0000ff000000ff
; DAG-STOCK: adrp x8, .LCPI1_0
; DAG-STOCK: mov b4, v3.b[0]
; DAG-STOCK: mov b6, v3.b[1]
; DAG-STOCK: mov b7, v3.b[2]
; DAG-STOCK: mov b16, v3.b[3]
; DAG-STOCK: mov v4.b[4], v3.b[4]
; DAG-STOCK: mov v6.b[4], v3.b[5]
; DAG-STOCK: mov v7.b[4], v3.b[6]
; DAG-STOCK: mov v16.b[4], v3.b[7]
; DAG-STOCK: and v4.8b, v4.8b, v5.8b
; DAG-STOCK: and v6.8b, v6.8b, v5.8b
; DAG-STOCK: and v7.8b, v7.8b, v5.8b
; DAG-STOCK: and v5.8b, v16.8b, v5.8b
; DAG-STOCK: mul v4.2s, v4.2s, v5.2s
; DAG-STOCK: ushr v0.2s, v4.2s, #8
; DAG-STOCK: mul v4.2s, v6.2s, v5.2s
; DAG-STOCK: ushr v1.2s, v4.2s, #8
; DAG-STOCK: mul v4.2s, v7.2s, v5.2s
; DAG-STOCK: ushr v2.2s, v4.2s, #8
; DAG-STOCK: ldr d4, [x8, :lo12:.LCPI1_0]
; DAG-STOCK: tbl v0.8b, { v0.16b, v1.16b, v2.16b, v3.16b }, v4.8b
; DAG-STOCK: str d0, [x0]
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}two_pixels:
; DAG-PLUGIN: ldr d0, [x0]
; DAG-PLUGIN: movi d3, #0xff000000ff000000
; DAG-PLUGIN: ushr v1.4h, v0.4h, #8
; DAG-PLUGIN: and v3.8b, v0.8b, v3.8b
; DAG-PLUGIN: bic v0.4h, #255, lsl #8
; DAG-PLUGIN: trn2 v2.4h, v1.4h, v1.4h
; DAG-PLUGIN: mul v1.4h, v1.4h, v2.4h
; DAG-PLUGIN: mul v0.4h, v0.4h, v2.4h
; DAG-PLUGIN: ushr v1.4h, v1.4h, #8
; DAG-PLUGIN: ushr v0.4h, v0.4h, #8
; DAG-PLUGIN: trn1 v0.8b, v0.8b, v1.8b
; DAG-PLUGIN: bic v0.2s, #255, lsl #24
; DAG-PLUGIN: orr v0.8b, v0.8b, v3.8b
; DAG-PLUGIN: str d0, [x0]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}two_pixels:
; GI-STOCK: ldr d3, [x0]
; GI-STOCK: movi d5, #0x0000ff000000ff
; GI-STOCK: adrp x8, .LCPI1_0
; GI-STOCK: mov b4, v3.b[0]
; GI-STOCK: mov b6, v3.b[1]
; GI-STOCK: mov b7, v3.b[2]
; GI-STOCK: mov b16, v3.b[3]
; GI-STOCK: mov v4.b[4], v3.b[4]
; GI-STOCK: mov v6.b[4], v3.b[5]
; GI-STOCK: mov v7.b[4], v3.b[6]
; GI-STOCK: mov v16.b[4], v3.b[7]
; GI-STOCK: and v4.8b, v4.8b, v5.8b
; GI-STOCK: and v6.8b, v6.8b, v5.8b
; GI-STOCK: and v7.8b, v7.8b, v5.8b
; GI-STOCK: and v5.8b, v16.8b, v5.8b
; GI-STOCK: mul v4.2s, v4.2s, v5.2s
; GI-STOCK: ushr v0.2s, v4.2s, #8
; GI-STOCK: mul v4.2s, v6.2s, v5.2s
; GI-STOCK: ushr v1.2s, v4.2s, #8
; GI-STOCK: mul v4.2s, v7.2s, v5.2s
; GI-STOCK: ushr v2.2s, v4.2s, #8
; GI-STOCK: ldr d4, [x8, :lo12:.LCPI1_0]
; GI-STOCK: tbl v0.8b, { v0.16b, v1.16b, v2.16b, v3.16b }, v4.8b
; GI-STOCK: str d0, [x0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}two_pixels:
; GI-PLUGIN: ldr d0, [x0]
; GI-PLUGIN: movi d3, #0xff000000ff000000
; GI-PLUGIN: ushr v1.4h, v0.4h, #8
; GI-PLUGIN: and v3.8b, v0.8b, v3.8b
; GI-PLUGIN: bic v0.4h, #255, lsl #8
; GI-PLUGIN: trn2 v2.4h, v1.4h, v1.4h
; GI-PLUGIN: mul v1.4h, v1.4h, v2.4h
; GI-PLUGIN: mul v0.4h, v0.4h, v2.4h
; GI-PLUGIN: ushr v1.4h, v1.4h, #8
; GI-PLUGIN: ushr v0.4h, v0.4h, #8
; GI-PLUGIN: trn1 v0.8b, v0.8b, v1.8b
; GI-PLUGIN: bic v0.2s, #255, lsl #24
; GI-PLUGIN: orr v0.8b, v0.8b, v3.8b
; GI-PLUGIN: str d0, [x0]
; GI-PLUGIN: ret
  %v = load <8 x i8>, ptr %p, align 1
  %kept = freeze <8 x i8> %v
  %red = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 0, i32 4>
  %red.wide = zext <2 x i8> %red to <2 x i16>
  %green = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 1, i32 5>
  %green.wide = zext <2 x i8> %green to <2 x i16>
  %blue = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 2, i32 6>
  %blue.wide = zext <2 x i8> %blue to <2 x i16>
  %alpha = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 3, i32 7>
  %alpha.wide = zext <2 x i8> %alpha to <2 x i16>
  %red.scaled = mul <2 x i16> %red.wide, %alpha.wide
  %red.high = lshr <2 x i16> %red.scaled, splat (i16 8)
  %red.new = trunc <2 x i16> %red.high to <2 x i8>
  %green.scaled = mul <2 x i16> %green.wide, %alpha.wide
  %green.high = lshr <2 x i16> %green.scaled, splat (i16 8)
  %green.new = trunc <2 x i16> %green.high to <2 x i8>
  %blue.scaled = mul <2 x i16> %blue.wide, %alpha.wide
  %blue.high = lshr <2 x i16> %blue.scaled, splat (i16 8)
  %blue.new = trunc <2 x i16> %blue.high to <2 x i8>
  %rg = shufflevector <2 x i8> %red.new, <2 x i8> %green.new, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %ba = shufflevector <2 x i8> %blue.new, <2 x i8> %alpha, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %r = shufflevector <4 x i8> %rg, <4 x i8> %ba, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 1, i32 3, i32 5, i32 7>
  store <8 x i8> %r, ptr %p, align 1
  ret void
}
