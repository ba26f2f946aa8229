; Fields that are used at their own width stay in their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x i8> @brightest(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}brightest:
; DAG-STOCK: adrp x8, .LCPI0_0
; DAG-STOCK: ldr q2, [x8, :lo12:.LCPI0_0]
; DAG-STOCK: adrp x8, .LCPI0_1
; DAG-STOCK: ldr q3, [x8, :lo12:.LCPI0_1]
; DAG-STOCK: adrp x8, .LCPI0_2
; DAG-STOCK: ldr q4, [x8, :lo12:.LCPI0_2]
; DAG-STOCK: tbl v2.16b, { v0.16b, v1.16b }, v2.16b
; DAG-STOCK: tbl v3.16b, { v0.16b, v1.16b }, v3.16b
; DAG-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v4.16b
; DAG-STOCK: umax v1.8b, v2.8b, v3.8b
; DAG-STOCK: umax v0.8b, v1.8b, v0.8b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}brightest:
; DAG-PLUGIN: ushr v2.4s, v1.4s, #8
; DAG-PLUGIN: umax v2.16b, v1.16b, v2.16b
; DAG-PLUGIN: ushr v1.4s, v1.4s, #16
; DAG-PLUGIN: umax v1.16b, v2.16b, v1.16b
; DAG-PLUGIN: ushr v2.4s, v0.4s, #8
; DAG-PLUGIN: umax v2.16b, v0.16b, v2.16b
; DAG-PLUGIN: ushr v0.4s, v0.4s, #16
; DAG-PLUGIN: umax v0.16b, v2.16b, v0.16b
; DAG-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: xtn v0.8b, v0.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}brightest:
; GI-STOCK: adrp x8, .LCPI0_2
; GI-STOCK: ldr q2, [x8, :lo12:.LCPI0_2]
; GI-STOCK: adrp x8, .LCPI0_1
; GI-STOCK: ldr q3, [x8, :lo12:.LCPI0_1]
; GI-STOCK: adrp x8, .LCPI0_0
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI0_0]
; GI-STOCK: tbl v2.16b, { v0.16b, v1.16b }, v2.16b
; GI-STOCK: tbl v3.16b, { v0.16b, v1.16b }, v3.16b
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v4.16b
; GI-STOCK: umax v1.8b, v2.8b, v3.8b
; GI-STOCK: umax v0.8b, v1.8b, v0.8b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}brightest:
; GI-PLUGIN: ushr v2.4s, v0.4s, #8
; GI-PLUGIN: umax v2.16b, v0.16b, v2.16b
; GI-PLUGIN: ushr v3.4s, v1.4s, #8
; GI-PLUGIN: umax v3.16b, v1.16b, v3.16b
; GI-PLUGIN: ushr v0.4s, v0.4s, #16
; GI-PLUGIN: umax v0.16b, v2.16b, v0.16b
; GI-PLUGIN: ushr v1.4s, v1.4s, #16
; GI-PLUGIN: umax v1.16b, v3.16b, v1.16b
; GI-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: xtn v0.8b, v0.8h
; GI-PLUGIN: ret
  %r = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %g = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %b = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %rg = call <8 x i8> @llvm.umax(<8 x i8> %r, <8 x i8> %g)
  %rgb = call <8 x i8> @llvm.umax(<8 x i8> %rg, <8 x i8> %b)
  ret <8 x i8> %rgb
}

define <4 x i32> @distance(<16 x i8> noundef %a, <16 x i8> noundef %b) {
; DAG-STOCK-LABEL: {{^}}distance:
; DAG-STOCK: mov b2, v0.b[1]
; DAG-STOCK: mov b3, v1.b[1]
; DAG-STOCK: mov v2.b[2], v0.b[5]
; DAG-STOCK: mov v3.b[2], v1.b[5]
; DAG-STOCK: mov v2.b[4], v0.b[9]
; DAG-STOCK: mov v3.b[4], v1.b[9]
; DAG-STOCK: mov v2.b[6], v0.b[13]
; DAG-STOCK: mov v3.b[6], v1.b[13]
; DAG-STOCK: ushll v0.4s, v2.4h, #0
; DAG-STOCK: bic v2.4h, #255, lsl #8
; DAG-STOCK: ushll v1.4s, v3.4h, #0
; DAG-STOCK: bic v3.4h, #255, lsl #8
; DAG-STOCK: cmhi v2.4h, v2.4h, v3.4h
; DAG-STOCK: movi v3.2d, #0x0000ff000000ff
; DAG-STOCK: and v0.16b, v0.16b, v3.16b
; DAG-STOCK: and v1.16b, v1.16b, v3.16b
; DAG-STOCK: sshll v2.4s, v2.4h, #0
; DAG-STOCK: sub v3.4s, v0.4s, v1.4s
; DAG-STOCK: sub v0.4s, v1.4s, v0.4s
; DAG-STOCK: bit v0.16b, v3.16b, v2.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}distance:
; DAG-PLUGIN: ushr v1.4s, v1.4s, #8
; DAG-PLUGIN: movi v2.2d, #0x0000ff000000ff
; DAG-PLUGIN: and v1.16b, v1.16b, v2.16b
; DAG-PLUGIN: ushr v0.4s, v0.4s, #8
; DAG-PLUGIN: and v0.16b, v0.16b, v2.16b
; DAG-PLUGIN: uabd v0.4s, v0.4s, v1.4s
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}distance:
; GI-STOCK: adrp x8, .LCPI1_0
; GI-STOCK: mov v2.16b, v1.16b
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI1_0]
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v4.16b
; GI-STOCK: tbl v1.16b, { v2.16b, v3.16b }, v4.16b
; GI-STOCK: mov v2.b[0], v0.b[0]
; GI-STOCK: mov v3.b[0], v1.b[0]
; GI-STOCK: mov v2.b[1], v0.b[1]
; GI-STOCK: mov v3.b[1], v1.b[1]
; GI-STOCK: mov v2.b[2], v0.b[2]
; GI-STOCK: mov v3.b[2], v1.b[2]
; GI-STOCK: mov v2.b[3], v0.b[3]
; GI-STOCK: mov v3.b[3], v1.b[3]
; GI-STOCK: cmhi v2.8b, v2.8b, v3.8b
; GI-STOCK: mov v3.b[0], v0.b[0]
; GI-STOCK: mov v3.b[1], v0.b[1]
; GI-STOCK: umov w8, v2.b[0]
; GI-STOCK: umov w9, v2.b[1]
; GI-STOCK: umov w10, v2.b[2]
; GI-STOCK: mov v3.b[2], v0.b[2]
; GI-STOCK: mov v3.b[3], v0.b[3]
; GI-STOCK: ushll v0.8h, v3.8b, #0
; GI-STOCK: mov v3.b[0], v1.b[0]
; GI-STOCK: mov v3.b[1], v1.b[1]
; GI-STOCK: mov v3.b[2], v1.b[2]
; GI-STOCK: mov v3.b[3], v1.b[3]
; GI-STOCK: ushll v1.8h, v3.8b, #0
; GI-STOCK: sub v3.4h, v0.4h, v1.4h
; GI-STOCK: sub v0.4h, v1.4h, v0.4h
; GI-STOCK: fmov s1, w8
; GI-STOCK: umov w8, v2.b[3]
; GI-STOCK: sshll v3.4s, v3.4h, #0
; GI-STOCK: sshll v0.4s, v0.4h, #0
; GI-STOCK: mov v1.s[1], w9
; GI-STOCK: mov v1.s[2], w10
; GI-STOCK: mov v1.s[3], w8
; GI-STOCK: shl v1.4s, v1.4s, #31
; GI-STOCK: cmlt v1.4s, v1.4s, #0
; GI-STOCK: bit v0.16b, v3.16b, v1.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}distance:
; GI-PLUGIN: shl v0.4s, v0.4s, #16
; GI-PLUGIN: shl v1.4s, v1.4s, #16
; GI-PLUGIN: ushr v0.4s, v0.4s, #24
; GI-PLUGIN: ushr v1.4s, v1.4s, #24
; GI-PLUGIN: cmhi v2.4s, v0.4s, v1.4s
; GI-PLUGIN: sub v3.4s, v0.4s, v1.4s
; GI-PLUGIN: sub v0.4s, v1.4s, v0.4s
; GI-PLUGIN: bit v0.16b, v3.16b, v2.16b
; GI-PLUGIN: ret
  %x = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %y = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %above = icmp ugt <4 x i8> %x, %y
  %wide.x = zext <4 x i8> %x to <4 x i32>
  %wide.y = zext <4 x i8> %y to <4 x i32>
  %up = sub <4 x i32> %wide.x, %wide.y
  %down = sub <4 x i32> %wide.y, %wide.x
  %distance = select <4 x i1> %above, <4 x i32> %up, <4 x i32> %down
  ret <4 x i32> %distance
}

define <8 x i16> @louder_side(<16 x i16> noundef %v) {
; DAG-STOCK-LABEL: {{^}}louder_side:
; DAG-STOCK: uzp1 v2.8h, v0.8h, v1.8h
; DAG-STOCK: uzp2 v0.8h, v0.8h, v1.8h
; DAG-STOCK: umax v0.8h, v2.8h, v0.8h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}louder_side:
; DAG-PLUGIN: umaxp v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}louder_side:
; GI-STOCK: uzp1 v2.8h, v0.8h, v1.8h
; GI-STOCK: uzp2 v0.8h, v0.8h, v1.8h
; GI-STOCK: umax v0.8h, v2.8h, v0.8h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}louder_side:
; GI-PLUGIN: umaxp v0.8h, v0.8h, v1.8h
; GI-PLUGIN: ret
  %v0 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v1 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %r = call <8 x i16> @llvm.umax(<8 x i16> %v0, <8 x i16> %v1)
  ret <8 x i16> %r
}
